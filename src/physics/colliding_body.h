#pragma once

#include "physics/trajectory.h"

namespace shoal {

/// What the colliding particles of one batch have in common.
struct BodyGroup {
    ParticleBatch* batch;
    ParticleMaterial material;
    AccelerationField field;
    double inverseMass;
};

/// How a body moves in the present sub-step.
enum class Path : std::uint8_t {
    /// It follows the forces on it, and only impacts disturb it.
    Free,
    /// Resting contacts bear it, and it follows their net `acceleration`.
    Supported,
    /// The same, and those contacts already keep it off every wall and obstacle that it can reach.
    Enclosed,
};

/// A particle that collides with others, for the length of one interval.
struct CollidingBody {
    MotionState state;
    /// The net acceleration in this sub-step, unless the path is `Free`.
    Vec3 acceleration{0};
    const BodyGroup* group;
    double radius;
    /// Names the particle for life, as in a CachedImpulse.
    std::uint64_t key;
    /// The times of its birth and its death, in seconds from the interval's beginning.
    double birth = 0;
    double death = 0;
    /// The size of the acceleration that the forces give it, in m/s².
    float pull = 0;
    /// Its `contactStep`, in seconds.
    float step = 0;
    /// The speed that it would gain in one contact step if nothing held it, in m/s. All thresholds
    /// between bouncing and resting are multiples of this, which makes them free of scale.
    float stepSpeed = 0;
    Path path = Path::Free;
    /// Whether it is one of many that rest on each other.
    bool isInHeap = false;

    /// `begin` is the interval's beginning, in seconds from frame 0.
    BodyTag tag(double begin) const {
        return {std::uint32_t(key), begin + birth, group->material.mass};
    }
    bool livesAt(double time) const { return birth <= time && time < death; }

    void setPull(double size) {
        const double seconds = contactStep(radius, size);
        const double sagLimit = contactStepSag * radius / (seconds * seconds);
        pull = float(size);
        step = float(seconds);
        // Without any force, only a moving obstacle can press bodies together.
        stepSpeed = float(seconds * (size > 0 ? std::min(size, sagLimit) : sagLimit));
    }
};

/// Between two particles the smaller restitution counts.
inline double restitutionOf(const CollidingBody& a, const CollidingBody& b) {
    return std::min(a.group->material.restitution, b.group->material.restitution);
}

/// Between two particles the smaller friction counts.
inline double frictionOf(const CollidingBody& a, const CollidingBody& b) {
    return std::min(a.group->material.friction, b.group->material.friction);
}

/// Applies the friction of an impact whose normal impulse is known.
inline void applyImpactFriction(CollidingBody& a, CollidingBody& b, const Vec3& normal,
                                double impulse) {
    if (const double friction = frictionOf(a, b); friction > 0) {
        const double mass = 1 / (a.group->inverseMass + b.group->inverseMass);
        const Vec3 change = coulombFriction((b.state.velocity - a.state.velocity) * mass, normal,
                                            friction * impulse);
        a.state.velocity -= change * a.group->inverseMass;
        b.state.velocity += change * b.group->inverseMass;
    }
}

/// Gaps and overlaps are measured as shares of this length, the diameter of the smaller body.
inline double contactSizeOf(const CollidingBody& a, const CollidingBody& b) {
    return 2 * std::min(a.radius, b.radius);
}

/// A pair that overlaps by more than this share of its size began that way. It does not bounce, and
/// is left to be moved apart.
inline constexpr double deepOverlapShare = 0.1;

/// A pair that is forced to overlap by more than this share of its size is reported as crushed.
inline constexpr double crushedDepth = 0.05;

/// Bodies that bear a load do not rebound more slowly than this many times their `stepSpeed`. For
/// balls of 0.1 m or more under gravity, that is 0.2 m/s.
inline constexpr double restingStepSpeeds = 5;

/// Returns the slowest rebound between two bodies on account of their being in a heap. Following
/// the slower ones there would take most of the time, and they would hardly be seen.
inline double slowestReboundInHeap(const CollidingBody& a, const CollidingBody& b) {
    return a.isInHeap && b.isInHeap ? restingStepSpeeds * std::max(a.stepSpeed, b.stepSpeed) *
                                          restThresholdFactor(restitutionOf(a, b))
                                    : 0;
}

} // namespace shoal
