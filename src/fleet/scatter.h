#pragma once

#include "fleet/plan.h"

namespace shoal {

/// Returns the number of cells in the grid's largest connected area.
int scatterRoomOf(const Grid& grid);

/// Returns `agents` and `count` more, whose ends are random cells of the grid's largest connected
/// area. No two share a start or a goal. Throws Error if that area has too few free cells.
std::vector<FleetAgent> withScatteredAgents(const Grid& grid, std::vector<FleetAgent> agents,
                                            int count, std::uint64_t seed);

} // namespace shoal
