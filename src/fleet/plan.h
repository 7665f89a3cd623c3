#pragma once

#include "search/grid.h"

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

/// Multi-agent pathfinding. In one step an agent waits or moves to one of four neighbours. No two
/// agents share a cell or swap cells, and an agent stays at its goal. Terrain costs do not count.
namespace shoal {

struct FleetAgent {
    Cell start;
    Cell goal;

    bool operator==(const FleetAgent&) const = default;
};

/// An agent's cell at each step, from step 0. It is never empty, and the agent stays at its end.
using FleetPath = std::vector<Cell>;

inline Cell cellAtStep(const FleetPath& path, std::int64_t step) {
    return path[std::size_t(std::min<std::int64_t>(step, std::ssize(path) - 1))];
}

/// Returns the step at which the agent reaches the end of its path for the last time.
int arrivalOf(const FleetPath& path);
/// Returns the sum of the agents' arrivals.
std::int64_t sumOfCosts(std::span<const FleetPath> paths);
/// Returns the latest arrival.
int makespanOf(std::span<const FleetPath> paths);

} // namespace shoal
