#include "maze/maze_layout.h"

#include "objects/maze/maze_scene.h"
#include "search/grid_drawing.h"

namespace shoal {
namespace {

Cell nearestOpenCell(const Grid& grid, Cell wanted, Cell avoid) {
    const Cell inside{std::min(wanted.x, grid.width() - 1), std::min(wanted.y, grid.height() - 1)};
    if (inside == wanted) {
        return wanted;
    }
    Cell best = inside;
    int nearest = std::numeric_limits<int>::max();
    for (std::size_t index = 0; index < grid.cells().size(); ++index) {
        const Cell cell = grid.cellAt(index);
        const int distance = std::abs(cell.x - inside.x) + std::abs(cell.y - inside.y);
        if (distance < nearest && grid.isOpen(cell) && cell != avoid) {
            nearest = distance;
            best = cell;
        }
    }
    return best;
}

} // namespace

MazeLayout MazeLayout::of(const SceneObject& maze) {
    const MazeSettings settings = mazeTable().read(maze.keys);
    return {gridOf(settings.rows), settings.endpoints()};
}

void MazeLayout::store(Scene& scene, ObjectId maze) const {
    Value& keys = scene.keysOf(maze);
    const MazeSettings old = mazeTable().read(keys);
    if (const Value rows = rowsOf(grid, old.rows); rows != old.rows) {
        keys = keys.with("rows", rows);
    }
    // A start or goal that the file omits depends on the walls, so it is stored explicitly if it
    // would move.
    const Endpoints implied = mazeTable().read(keys).endpoints();
    if (implied.start != ends.start) {
        keys = keys.with("start", toValue(ends.start));
    }
    if (implied.goal != ends.goal) {
        keys = keys.with("goal", toValue(ends.goal));
    }
    if (scene.world["bounds"] == boundsRoundMaze(old.width(), old.height())) {
        scene.world = scene.world.with("bounds", boundsRoundMaze(grid.width(), grid.height()));
    }
}

void MazeLayout::keepEndsOpen() {
    for (const Cell end : {ends.start, ends.goal}) {
        grid[end] = std::max(grid[end], openTerrain);
    }
}

MazeLayout MazeLayout::resized(int width, int height) const {
    MazeLayout result{shoal::resized(grid, width, height)};
    result.ends.start = nearestOpenCell(result.grid, ends.start, ends.goal);
    result.ends.goal = nearestOpenCell(result.grid, ends.goal, result.ends.start);
    return result;
}

} // namespace shoal
