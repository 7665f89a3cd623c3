#include "search/grid_drawing.h"

#include "search/moves.h"

#include <algorithm>
#include <cstdlib>
#include <queue>

namespace shoal {

void drawLine(Grid& grid, Cell from, Cell to, const Brush& brush) {
    const std::int64_t across = std::abs(to.x - from.x);
    const std::int64_t down = std::abs(to.y - from.y);
    Cell cell = from;
    while (true) {
        drawRectangle(grid, brush.topLeft(cell), brush.bottomRight(cell), brush.terrain);
        if (cell == to) {
            return;
        }
        // Step across whichever cell edge the exact line crosses first.
        if ((1 + 2 * std::abs(cell.x - from.x)) * down <
            (1 + 2 * std::abs(cell.y - from.y)) * across) {
            cell.x += to.x > from.x ? 1 : -1;
        } else {
            cell.y += to.y > from.y ? 1 : -1;
        }
    }
}

void drawRectangle(Grid& grid, Cell corner, Cell opposite, Terrain terrain) {
    const int left = std::max(0, std::min(corner.x, opposite.x));
    const int right = std::min(grid.width() - 1, std::max(corner.x, opposite.x));
    const int top = std::max(0, std::min(corner.y, opposite.y));
    const int bottom = std::min(grid.height() - 1, std::max(corner.y, opposite.y));
    for (int y = top; y <= bottom && left <= right; ++y) {
        std::ranges::fill(grid.row(y).subspan(left, right - left + 1), terrain);
    }
}

void floodFill(Grid& grid, Cell seed, Terrain terrain) {
    if (!grid.contains(seed) || grid[seed] == terrain) {
        return;
    }
    const Terrain old = grid[seed];
    grid[seed] = terrain;
    for (std::queue<Cell> frontier({seed}); !frontier.empty(); frontier.pop()) {
        for (const Cell step : std::span(moveSteps).first(straightMoves)) {
            const Cell next{frontier.front().x + step.x, frontier.front().y + step.y};
            if (grid.contains(next) && grid[next] == old) {
                grid[next] = terrain;
                frontier.push(next);
            }
        }
    }
}

Grid resized(const Grid& grid, int width, int height) {
    Grid result(width, height);
    for (int y = 0; y < std::min(height, grid.height()); ++y) {
        std::ranges::copy(grid.row(y).first(std::min(width, grid.width())), result.row(y).begin());
    }
    return result;
}

Grid partOf(const Grid& grid, Cell first, Cell last) {
    Grid part(last.x - first.x + 1, last.y - first.y + 1);
    paste(part, grid, first * -1);
    return part;
}

void paste(Grid& grid, const Grid& part, Cell topLeft) {
    for (int y = std::max(topLeft.y, 0); y < std::min(topLeft.y + part.height(), grid.height());
         ++y) {
        for (int x = std::max(topLeft.x, 0); x < std::min(topLeft.x + part.width(), grid.width());
             ++x) {
            grid[{x, y}] = part[Cell{x, y} - topLeft];
        }
    }
}

Grid mirrored(const Grid& grid) {
    Grid result = grid;
    for (int y = 0; y < grid.height(); ++y) {
        std::ranges::reverse(result.row(y));
    }
    return result;
}

Grid turned(const Grid& grid) {
    Grid result(grid.height(), grid.width());
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < grid.width(); ++x) {
            result[{grid.height() - 1 - y, x}] = grid[{x, y}];
        }
    }
    return result;
}

} // namespace shoal
