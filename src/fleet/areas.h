#pragma once

#include "search/grid.h"

namespace shoal::fleet {

inline constexpr int noArea = -1;

/// Returns a number for each cell, which two cells share if an agent can walk between them. A wall
/// has `noArea`, and the other numbers count from 0.
std::vector<int> areasOf(const Grid& grid);

} // namespace shoal::fleet
