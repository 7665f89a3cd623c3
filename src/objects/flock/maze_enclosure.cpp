#include "objects/flock/maze_enclosure.h"

#include "geometry/primitives.h"
#include "geometry/wall_grid.h"

#include <unordered_set>

namespace shoal {

std::vector<Obstacle> enclosureOf(const MazeCourse& course, const Environment& environment,
                                  bool isFenced) {
    const Grid& grid = *course.grid;
    const Vec3 size = Vec3(grid.width(), 0, grid.height()) * course.cellSize;
    const double tall = glm::length(environment.bounds.size()) + glm::length(size) +
                        environment.bounds.distanceTo(course.placement.origin);
    std::vector<Obstacle> obstacles;
    if (environment.dimensions == 3) { // In 2D the maze's own walls have no top.
        obstacles.push_back(
            {std::make_shared<WallGrid>(
                 std::shared_ptr<const Terrain>(course.grid, grid.cells().data()),
                 WallGrid::Layout{grid.width(), grid.height(), course.cellSize, -tall, tall}),
             course.placement});
    }
    for (int side = 0; isFenced && side < 4; ++side) {
        const int axis = side < 2 ? 0 : 2;
        Vec3 fence = size + Vec3(2 * course.cellSize, 2 * tall, 2 * course.cellSize);
        fence[axis] = course.cellSize;
        Vec3 center = size / 2.0;
        center[axis] = side % 2 == 0 ? -course.cellSize / 2 : size[axis] + course.cellSize / 2;
        obstacles.push_back({std::make_shared<Primitive>(Primitive::box(fence)),
                             course.placement * Placement{center}});
    }
    return obstacles;
}

std::vector<Vec3> placesRoundStart(const MazeCourse& course, int count, const FlockRules& rules,
                                   Random& random) {
    const Grid& grid = *course.grid;
    if (!grid.isOpen(course.start)) {
        return {};
    }
    const double spacing = std::max(rules.separationRadius, 2 * rules.radius);
    const double boidsPerCell = course.cellSize * course.cellSize / (spacing * spacing) *
                                std::max(course.wallHeight / spacing, 1.0);
    std::vector<Cell> cells{course.start};
    std::unordered_set<std::size_t> seen{grid.indexOf(course.start)};
    for (std::size_t next = 0; next < cells.size() && double(cells.size()) * boidsPerCell < count;
         ++next) {
        for (const Cell step : {Cell{1, 0}, Cell{0, 1}, Cell{-1, 0}, Cell{0, -1}}) {
            if (const Cell cell = cells[next] + step;
                grid.isOpen(cell) && seen.insert(grid.indexOf(cell)).second) {
                cells.push_back(cell);
            }
        }
    }
    const Vec3 size(course.cellSize, course.wallHeight, course.cellSize);
    const Vec3 inset = glm::min(Vec3(rules.radius), size / 2.0);
    std::vector<Vec3> places;
    places.reserve(std::size_t(count));
    for (int boid = 0; boid < count; ++boid) {
        const Cell cell = cells[std::size_t(boid) % cells.size()];
        places.push_back(course.placement.toWorld(Vec3(cell.x, 0, cell.y) * course.cellSize +
                                                  random.within({inset, size - inset})));
    }
    return places;
}

} // namespace shoal
