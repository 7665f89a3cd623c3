#pragma once

#include "core/progress.h"
#include "flock/boid_grid.h"

namespace shoal {

/// The sums over one boid's neighbours, from which its steering is computed. They are accumulated
/// in slot order, so that they are reproducible.
struct Neighbourhood {
    /// The number of neighbours, and the sums of their relative positions and of their velocities.
    float count = 0;
    glm::vec3 offsets{0};
    glm::vec3 velocities{0};
    /// The sum of (1 − d / separation radius) × the direction away, over the boids that are too
    /// close.
    glm::vec3 crowding{0};
    /// The number of boids at exactly the same position, which give no direction to move away in.
    float coincident = 0;

    bool operator==(const Neighbourhood&) const = default;
};

/// The values derived from a BoidSight that both the SIMD kernel and the scalar version use.
struct SightLimits {
    SightLimits(const BoidSight& sight, std::size_t flockSize);

    float viewSquared;
    float separationSquared;
    float inverseSeparation;
    /// c·|c|, where c is the cosine of half the field of view. An offset o is in view of a boid
    /// with velocity v if (o·v)·|o·v| ≥ cone·|v|²·|o|², which needs no square root.
    float cone;
    /// The maximum number of neighbours, or 0 if there is no limit or the flock is too small to
    /// reach it.
    std::uint32_t cap;
};

/// Computes the Neighbourhood of each of `slots`, which must belong to one flock and be in
/// ascending order. It processes one boid per lane of the processor's widest SIMD vectors, and
/// gives bit for bit the same results as `senseOne` on every processor.
void senseNeighbours(const BoidGrid& grid, const SightLimits& limits,
                     std::span<const std::uint32_t> slots, std::span<Neighbourhood> found,
                     const Progress& progress);

/// The scalar reference version of `senseNeighbours`, which tests every boid. If `neighbours` is
/// given, the neighbours' slots are appended to it.
Neighbourhood senseOne(const BoidGrid& grid, const SightLimits& limits, std::uint32_t slot,
                       std::vector<std::uint32_t>* neighbours = nullptr);

/// Replaces `neighbours` with the slots of the boids that `senseOne` counts, but tests only those
/// nearby.
void listNeighbours(const BoidGrid& grid, const SightLimits& limits, std::uint32_t slot,
                    std::vector<std::uint32_t>& neighbours);

} // namespace shoal
