#pragma once

#include "physics/trajectory.h"

namespace shoal {

/// What a group of movers has in common.
struct MoverKind {
    ParticleMaterial material;
    AccelerationField field;
    /// A hand moves them, so they heed no force.
    bool held = false;
};

/// A colliding particle, for the length of one interval.
struct Mover {
    MotionState course;
    /// What the forces ask for in this sub-step; nothing if it leans.
    Vec3 pull;
    const MoverKind* kind;
    double radius;
    /// Names it for life, as in a CachedImpulse.
    std::uint64_t key;
    /// Two particles that close more slowly than the larger of theirs do not bounce.
    double restingSpeed;
    /// Whether others bear it in this sub-step. Its velocity then has the pull and their push in
    /// it.
    bool leans;

    /// How much of a change between the two falls to this one.
    double shareWith(const Mover& other) const {
        const double theirs = other.kind->material.mass;
        return kind == other.kind ? 0.5 : theirs / (kind->material.mass + theirs);
    }
    double restitutionWith(const Mover& other) const {
        return std::min(kind->material.restitution, other.kind->material.restitution);
    }
};

/// A pair that overlaps by more than this share of its two radii did not come together cleanly.
inline constexpr double sunkenDepth = 1e-6;

/// The closing speed up to which two particles in a heap are left to the solver of lasting
/// contacts: they would hardly rebound, and cannot sink far into each other in `seconds`.
inline double leaningSpeed(const Mover& a, const Mover& b, double seconds) {
    const double resting = std::max(a.restingSpeed, b.restingSpeed);
    const double safe = (a.radius + b.radius) / (4 * seconds);
    const double restitution = a.restitutionWith(b);
    return resting == 0                    ? 0
           : restitution * safe <= resting ? std::max(safe, resting)
                                           : resting / restitution;
}

} // namespace shoal
