#pragma once

#include "search/grid.h"

#include <cstdint>

namespace shoal {

/// Returns a grid in which each cell is a wall with probability `density`.
Grid randomGrid(int width, int height, double density, std::uint64_t seed);

} // namespace shoal
