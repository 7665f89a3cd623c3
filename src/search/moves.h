#pragma once

#include "search/grid.h"
#include "search/search_settings.h"

#include <array>
#include <cstdint>
#include <vector>

namespace shoal {

/// The eight moves: four straight, then four diagonal.
inline constexpr std::array<Cell, 8> moveSteps{
    {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};
inline constexpr int straightMoves = 4;

/// A grid prepared for searching. A border of walls spares every bounds check.
struct MoveTable {
    MoveTable(const Grid& grid, Diagonal diagonal);

    int indexOf(Cell cell) const { return (cell.y + 1) * stride + cell.x + 1; }

    int stride;
    std::vector<Terrain> terrain;
    /// Bit k is set where move k is legal.
    std::vector<std::uint8_t> legal;
};

} // namespace shoal
