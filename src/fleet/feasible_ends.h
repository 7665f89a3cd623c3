#pragma once

#include "fleet/plan.h"

namespace shoal {

/// Ends that a grid allows, in place of ends that its walls may have spoilt.
struct FeasibleEnds {
    std::vector<FleetAgent> agents;
    /// The agents that cannot reach their own goals.
    std::vector<int> stranded;
};

/// An agent that starts in a wall moves to the nearest free cell, preferably on the side of its
/// goal. One that cannot reach its goal gets one where it stands, or as near to there as is free.
/// No two agents may share a start or a goal. Throws Error if there are too few open cells.
FeasibleEnds feasibleEnds(const Grid& grid, std::span<const FleetAgent> agents);

} // namespace shoal
