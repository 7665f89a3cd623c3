#include "objects/crowd/crowd_starters.h"

#include "core/math.h"
#include "crowd/walker.h"
#include "navigation/navmesh.h"
#include "objects/crowd/navmesh_object.h"
#include "objects/maze/maze_scene.h"

namespace shoal {
namespace {

/// Returns 1 if people suit the room or the world. Otherwise it is the power of ten by which they
/// must be scaled, as for a level that was modelled in centimetres.
double personScaleOf(const InsertionPoint& insertion) {
    const double metres =
        insertion.chamber
            ? insertion.chamber->size().y / 5
            : glm::length(insertion.world.flattened(insertion.world.bounds.size())) / 30;
    const bool suitsPeople =
        metres > (insertion.chamber ? 0.4 : 0.2) && (metres < 8 || !insertion.chamber);
    return suitsPeople ? 1 : math::powerOfTen(math::orderOfMagnitude(metres * 2.5));
}

} // namespace

/// A crowd for a maze is sized for its cells, and starts round its start. Any other starts on one
/// side of the room or the view, and has its goal on the other.
Value starterCrowd(const InsertionPoint& insertion) {
    const WorldSettings& world = insertion.world;
    const Value keys =
        Value::record({{"color", toText(distinctColor(insertion.earlier))}, {"speed_noise", 0.1}});
    const auto has = [&](std::string_view type) {
        return std::ranges::find(insertion.scene.objects, type, &SceneObject::type);
    };
    if (const auto maze = has(mazeTypeName);
        maze != insertion.scene.objects.end() &&
        has(navmeshTypeName) == insertion.scene.objects.end()) {
        const double written = maze->keys["cell_size"].number();
        const double cell = written > 0 ? written : MazeSettings().cellSize;
        return keys.with("count", 30)
            .with("radius", roundedTo(0.18 * cell, 1e-9))
            .with("speed", roundedTo(1.5 * cell, 1e-9));
    }
    const Box space =
        insertion.chamber.value_or(Box{world.keptInside(insertion.place - insertion.room / 2, 0),
                                       world.keptInside(insertion.place + insertion.room / 2, 0)});
    const bool isFlat = world.dimensions == 2;
    const double floor = insertion.chamber ? space.min.y : world.bounds.min.y;
    const double radius = personScaleOf(insertion) * WalkingRules().radius;
    const double side = insertion.earlier % 2 == 0 ? -1 : 1;
    const Vec3 across(side * space.size().x * 0.3, 0, 0);
    const Vec3 half = space.size() * (insertion.chamber ? Vec3(0.5) : Vec3(0.17, 0.35, 0.35));
    const Vec3 center = insertion.chamber ? space.center() : space.center() + across;
    Box region{center - half, center + half};
    Vec3 goal = space.center() - across;
    if (!isFlat) {
        region.min.y = goal.y = floor;
        region.max.y = floor + 8 * radius;
    }
    const Vec2 size = glm::abs(toPlan(region.size(), world.dimensions));
    const auto tidy = [&](const Vec3& point) {
        return roundedTo(world.flattened(point), radius / 2.5);
    };
    const Value placed =
        keys.with("count", std::clamp(int(size.x * size.y / (20 * radius * radius)), 1, 100))
            .with("goal", toValue(tidy(goal)))
            .with("region", boxTable({}).write({tidy(region.min), tidy(region.max)}));
    return radius == WalkingRules().radius
               ? placed
               : placed.with("radius", radius).with("speed", roundedTo(5.36 * radius, 1e-9));
}

Value starterNavmesh(const InsertionPoint& insertion) {
    const double scale = personScaleOf(insertion);
    const NavmeshRules usual;
    const auto scaled = [&](double metres) { return roundedTo(metres * scale, 1e-9); };
    return scale == 1 ? Value::record()
                      : Value::record({{"agent_radius", scaled(usual.agentRadius)},
                                       {"agent_height", scaled(usual.agentHeight)},
                                       {"max_climb", scaled(usual.maxClimb)}});
}

} // namespace shoal
