#include "search/far_apart.h"

#include "search/moves.h"

#include <queue>

namespace shoal {
namespace {

struct Sweep {
    std::size_t area = 0;
    Cell farthest;
};

/// Breadth first from `from`, walling up what it visits.
Sweep sweep(Grid& unvisited, Cell from) {
    Sweep result;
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
    Sweep largest;
    Grid unvisited = grid;
    for (std::size_t index = 0; index < grid.cells().size(); ++index) {
        if (unvisited.cells()[index] != wallTerrain) {
            const Sweep area = sweep(unvisited, grid.cellAt(index));
            largest = area.area > largest.area ? area : largest;
        }
    }
    if (largest.area == 0) {
        return std::nullopt;
    }
    unvisited = grid;
    const Cell one = largest.farthest;
    const Cell other = sweep(unvisited, one).farthest;
    return one.x < other.x ? Endpoints{one, other} : Endpoints{other, one};
}

} // namespace shoal
