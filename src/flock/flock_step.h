#pragma once

#include "flock/extra_steering.h"

namespace shoal {

/// Everything that stepping one flock needs, apart from the boids themselves.
struct FlockStep {
    const FlockRules& rules;
    std::uint64_t seed;
    const FlockTargets& targets;
    const BoidGrid& grid;
    const Surroundings& surroundings;
    ExtraRules extra;
    /// Whether a boid that is inside a level turns back at its open sides.
    bool staysInLevel = false;
};

/// Returns whether so many boids share cells that a step would take too long.
bool isTooCrowded(const BoidGrid& grid);

/// Steers and moves the boids through the current interval, and sets the flag in `arrived` of each
/// boid that is at the goal. Returns how many boids an obstacle stopped. Throws Error if the boids
/// are too crowded.
std::int64_t stepFlock(ParticleBatch& boids, const FlockStep& step, std::span<std::uint8_t> arrived,
                       const Progress& progress);

/// Returns the mean number of neighbours that the boids perceive.
double meanNeighbours(const ParticleBatch& boids, const BoidSight& sight, const BoidGrid& grid,
                      const Progress& progress);

} // namespace shoal
