#pragma once

#include "core/error.h"
#include "physics/particles.h"

namespace shoal {

/// Thrown when the positions or velocities of one object's bodies grow past all bounds.
class BatchDiverged : public Diverged {
public:
    BatchDiverged(std::uint32_t batchOwner, std::string advice)
        : Diverged({.cause = std::move(advice)}), owner(batchOwner) {}

    std::uint32_t owner;
};

/// Throws BatchDiverged, in the name of `owner`, if a position or a velocity is not finite.
inline void requireFinite(std::span<const Particle> particles, std::uint32_t owner) {
    // Zero times a number is zero unless that number is infinite or NaN, and this needs no branch.
    double zero = 0;
    for (const Particle& particle : particles) {
        const Vec3 sum = particle.position + particle.velocity;
        zero += 0 * (sum.x + sum.y + sum.z);
    }
    if (zero != 0) {
        throw BatchDiverged(owner, "Its numbers are no longer finite. Try weaker forces");
    }
}

} // namespace shoal
