#pragma once

#include "search/grid.h"

/// Clearance for agents that are larger than one cell. An agent covers a square centred on the cell
/// that it stands on. If its size is even, the square extends one cell further to the right and
/// down.

namespace shoal {

/// The largest agent size, in cells.
inline constexpr int largestAgent = 255;

/// Returns a copy of the grid with a wall on every cell where an agent of this size would overlap a
/// wall or the grid's edge.
Grid groundFor(const Grid& grid, int agentSize);

/// Returns, in row-major order, the size of the largest agent that fits on each cell. Walls get 0.
std::vector<std::uint8_t> clearanceOf(const Grid& grid);

} // namespace shoal
