#pragma once

#include "search/grid.h"
#include "search/search_settings.h"

namespace shoal {

/// Returns whether the line between the centres of two open cells crosses only cells with the same
/// terrain as `to`. Where the line passes exactly through a corner, the diagonal rule is applied to
/// the two cells beside it. Diagonal::Never is treated like NoCorners.
bool isInSight(const Grid& grid, Cell from, Cell to, Diagonal diagonal);

/// Smooths a path by string pulling: waypoints that a straight line can skip are removed. Such a
/// line touches no wall, even at a corner, and stays on the same terrain as the steps that it
/// replaces.
std::vector<Cell> smoothed(const Grid& grid, std::span<const Cell> path);

} // namespace shoal
