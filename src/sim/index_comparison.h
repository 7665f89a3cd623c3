#pragma once

#include "core/progress.h"
#include "physics/particles.h"
#include "scene/world_settings.h"

namespace shoal {

/// Benchmark results for one spatial index. Each time is the best of several rounds.
struct IndexFigures {
    spatial::IndexKind index;
    /// The time to update the index after one frame of movement.
    double refreshSeconds;
    /// The time to find all overlapping pairs.
    double pairSeconds;
    /// The time to find the `comparedNeighbors` nearest neighbours of up to `comparedQueries`
    /// particles.
    double nearestSeconds;
    std::uint64_t pairTests;
    std::size_t pairs;
    std::size_t bytes;
};

inline constexpr std::size_t comparedNeighbors = 8;
inline constexpr std::size_t comparedQueries = 1000;

/// Benchmarks all five indexes on the particles, with the world's leaf size, refresh threshold and
/// cell size.
std::vector<IndexFigures> compareIndexes(const ParticleStore& particles, const WorldSettings& world,
                                         const Progress& progress);

} // namespace shoal
