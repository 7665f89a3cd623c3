#include "search/far_apart.h"

#include "search/moves.h"

#include <algorithm>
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

/// Returns the border's cells in clockwise order. The grid must be at least two cells each way.
std::vector<Cell> borderOf(const Grid& grid) {
    std::vector<Cell> border;
    Cell cell;
    for (const Cell step : {Cell{1, 0}, Cell{0, 1}, Cell{-1, 0}, Cell{0, -1}}) {
        for (; grid.contains(cell + step); cell = cell + step) {
            border.push_back(cell);
        }
    }
    return border;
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

std::optional<Endpoints> borderGaps(const Grid& grid) {
    if (std::min(grid.width(), grid.height()) < 3) {
        return std::nullopt;
    }
    std::vector<Cell> border = borderOf(grid);
    const auto isOpen = [&](Cell cell) { return grid.isOpen(cell); };
    // A border that is mostly open is no outer wall.
    if (2 * std::ranges::count_if(border, isOpen) > std::ssize(border)) {
        return std::nullopt;
    }
    std::ranges::rotate(border, std::ranges::find_if_not(border, isOpen));
    std::vector<Cell> gaps;
    for (auto begin = std::ranges::find_if(border, isOpen); begin != border.end();) {
        const auto end = std::find_if_not(begin, border.end(), isOpen);
        gaps.push_back(begin[(end - begin) / 2]);
        begin = std::find_if(end, border.end(), isOpen);
    }
    std::ranges::sort(gaps, {}, [&](Cell cell) { return grid.indexOf(cell); });
    return gaps.size() == 2 ? std::optional(Endpoints{gaps[0], gaps[1]}) : std::nullopt;
}

std::optional<Endpoints> chooseEnds(const Grid& grid, const MarkedEnds& marked) {
    if (!marked.start && !marked.goal) {
        const std::optional<Endpoints> gaps = borderGaps(grid);
        return gaps ? gaps : farApartCells(grid);
    }
    const auto farthestFrom = [&](Cell cell) {
        Grid unvisited = grid;
        return floodFrom(unvisited, cell).farthest;
    };
    return Endpoints{marked.start ? *marked.start : farthestFrom(*marked.goal),
                     marked.goal ? *marked.goal : farthestFrom(*marked.start)};
}

} // namespace shoal
