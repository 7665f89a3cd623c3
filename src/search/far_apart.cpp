#include "search/far_apart.h"

#include "search/moves.h"

#include <queue>

namespace shoal {
namespace {

struct FloodResult {
    std::size_t area = 0;
    Cell farthest;
};

/// Searches breadth first from `from`, and turns each visited cell of `unvisited` into a wall.
FloodResult floodFrom(Grid& unvisited, Cell from) {
    FloodResult result;
    std::queue<Cell> frontier({from});
    unvisited[from] = wallTerrain;
    for (; !frontier.empty(); frontier.pop()) {
        const Cell cell = frontier.front();
        result = {result.area + 1, cell};
        for (const Cell step : std::span(moveSteps).first(straightMoves)) {
            const Cell next{cell.x + step.x, cell.y + step.y};
            if (unvisited.isOpen(next)) {
                unvisited[next] = wallTerrain;
                frontier.push(next);
            }
        }
    }
    return result;
}

} // namespace

std::optional<Endpoints> farApartCells(const Grid& grid) {
    FloodResult largest;
    Grid unvisited = grid;
    for (std::size_t index = 0; index < grid.cells().size(); ++index) {
        if (unvisited.cells()[index] != wallTerrain) {
            const FloodResult area = floodFrom(unvisited, grid.cellAt(index));
            largest = area.area > largest.area ? area : largest;
        }
    }
    if (largest.area == 0) {
        return std::nullopt;
    }
    unvisited = grid;
    const Cell one = largest.farthest;
    const Cell other = floodFrom(unvisited, one).farthest;
    return one.x < other.x ? Endpoints{one, other} : Endpoints{other, one};
}

} // namespace shoal
