#include "search/clearance.h"

#include <algorithm>

namespace shoal {
namespace {

/// Stores, for each cell, the side of the largest open square whose top left corner it is.
class OpenSquares {
public:
    explicit OpenSquares(const Grid& grid)
        : m_stride(grid.width() + 1), m_sides(m_stride * (grid.height() + 1)) {
        for (int y = grid.height() - 1; y >= 0; --y) {
            for (int x = grid.width() - 1; x >= 0; --x) {
                const std::size_t i = y * m_stride + x;
                const int least =
                    std::min({m_sides[i + 1], m_sides[i + m_stride], m_sides[i + m_stride + 1]});
                m_sides[i] = grid[{x, y}] == wallTerrain ? 0 : std::min(least + 1, largestAgent);
            }
        }
    }

    bool fit(Cell cell, int size) const {
        const Cell corner{cell.x - (size - 1) / 2, cell.y - (size - 1) / 2};
        return corner.x >= 0 && corner.y >= 0 && m_sides[corner.y * m_stride + corner.x] >= size;
    }

private:
    std::size_t m_stride;
    std::vector<std::uint8_t> m_sides;
};

} // namespace

Grid groundFor(const Grid& grid, int agentSize) {
    Grid ground = grid;
    if (agentSize > 1) {
        const OpenSquares squares(grid);
        for (int y = 0; y < grid.height(); ++y) {
            for (int x = 0; x < grid.width(); ++x) {
                ground[{x, y}] = squares.fit({x, y}, agentSize) ? grid[{x, y}] : wallTerrain;
            }
        }
    }
    return ground;
}

std::vector<std::uint8_t> clearanceOf(const Grid& grid) {
    const OpenSquares squares(grid);
    std::vector<std::uint8_t> clearance(grid.cells().size());
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0, size = 0; x < grid.width(); ++x) {
            size = std::max(size - 2, 0); // Clearance differs by at most 2 between adjacent cells.
            while (squares.fit({x, y}, size + 1)) {
                ++size;
            }
            clearance[grid.indexOf({x, y})] = std::uint8_t(size);
        }
    }
    return clearance;
}

} // namespace shoal
