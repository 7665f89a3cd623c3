#include "objects/fleet/fleet_look.h"

namespace shoal {
namespace {

Vec3 pointOn(const MazeCourse& maze, Vec2 place, double height) {
    return maze.placement.toWorld(Vec3(place.x + 0.5, height, place.y + 0.5) * maze.cellSize);
}

constexpr double markHeight = 0.05;

void addSquare(const MazeCourse& maze, Cell cell, double half, float width, Color color,
               Picture& picture) {
    const Vec2 middle(cell.x, cell.y);
    Vec2 corner(half, half);
    for (int side = 0; side < 4; ++side) {
        const Vec2 next(-corner.y, corner.x);
        picture.lines.push_back({pointOn(maze, middle + corner, markHeight),
                                 pointOn(maze, middle + next, markHeight), width, color});
        corner = next;
    }
}

void describeWatchedPath(const FleetPath& path, Color color, const MazeCourse& maze,
                         Picture& picture) {
    for (std::size_t step = 1; step < path.size(); ++step) {
        const Cell from = path[step - 1];
        if (from == path[step]) {
            addSquare(maze, from, 0.15, 3, color, picture);
        } else {
            picture.lines.push_back({pointOn(maze, Vec2(from.x, from.y), markHeight),
                                     pointOn(maze, Vec2(path[step].x, path[step].y), markHeight), 4,
                                     color});
        }
    }
}

} // namespace

Color fleetColor(std::size_t agent) {
    constexpr std::array hues{0xe4572eU, 0x2b7fd9U, 0x1fa67aU, 0xe0a800U, 0xb455c8U,
                              0x17b3c9U, 0xe0569bU, 0x7a9e1eU, 0x6a5fe0U, 0xa8672eU};
    constexpr std::array shades{0.0, 0.35, -0.3};
    const double shade = shades[agent / hues.size() % shades.size()];
    return mix(Color::fromHex(hues[agent % hues.size()]), Color::fromHex(shade > 0 ? 0xffffff : 0),
               std::abs(shade));
}

Vec3 agentCenterOn(const MazeCourse& maze, Vec2 place, int dimensions) {
    return pointOn(maze, place, dimensions == 2 ? 0 : fleetAgentRadius);
}

void describeFleet(const FleetDetail& fleet, const MazeCourse& maze, int dimensions,
                   Picture& picture) {
    const FleetCourse& course = fleet.course();
    const double radius = fleetAgentRadius * maze.cellSize;
    // The goals of a large fleet would otherwise hide its agents.
    const double goalHalfSide = course.paths.size() > 30 ? 0.1 : 0.38;
    picture.bodyCount = course.paths.size();
    picture.hasBodyDetails = true;
    for (std::size_t agent = 0; agent < course.paths.size(); ++agent) {
        const Vec3 center = agentCenterOn(maze, course.placeOf(agent, fleet.step), dimensions);
        const Box box = Box::around(center, radius);
        picture.spheres.push_back({center, float(radius), fleetColor(agent)});
        picture.extent = picture.extent.value_or(box).merged(box);
        addSquare(maze, fleet.keys->agents[agent].goal, goalHalfSide, 1.5F, fleetColor(agent),
                  picture);
    }
    for (const PlanFault& fault : course.faults) {
        if (std::abs(fault.step - fleet.step) < 1) {
            addSquare(maze, fault.cell, 0.5, 5, Color::fromHex(0xe0202a), picture);
        }
    }
    if (fleet.watched) {
        const auto agent = std::size_t(*fleet.watched);
        describeWatchedPath(course.paths[agent], fleetColor(agent), maze, picture);
        picture.watched = Box::around(picture.spheres[agent].center, 4 * radius);
    }
}

} // namespace shoal
