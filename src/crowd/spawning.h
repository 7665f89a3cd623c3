#pragma once

#include "core/random.h"
#include "crowd/agent_grid.h"

#include <functional>

namespace shoal {

/// Where a crowd's agents may start.
struct SpawnArea {
    const Ground& ground;
    /// A box in the world. The agents' bodies are within its sides.
    Box region;
    BodySize body;
    int dimensions;
    /// The agents that are there already.
    const AgentGrid& others;
    /// Tells whether an agent may start at a place where it could stand.
    std::function<bool(const Foothold&)> allows;
};

/// Returns places for up to `count` agents that do not touch. They are random, or on a hexagonal
/// lattice if that is the only way to fit them in.
std::vector<Foothold> spawnPlaces(int count, const SpawnArea& area, Random& random,
                                  const Progress& progress);

} // namespace shoal
