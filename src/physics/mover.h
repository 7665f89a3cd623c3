#pragma once

#include "physics/particles.h"

namespace shoal {

/// A colliding particle, for the length of one step.
struct Mover {
    Particle* particle;
    const ParticleMaterial* material;

    Vec3& position() const { return particle->position; }
    Vec3& velocity() const { return particle->velocity; }
    double radius() const { return material->radius; }
    /// How much of a change between the two falls to this one.
    double shareWith(const Mover& other) const {
        return other.material->mass / (material->mass + other.material->mass);
    }
};

/// Changes the speed at which two particles part along `normal`, which points from a to b, and
/// keeps their momentum.
inline void partFasterBy(double speed, const Mover& a, const Mover& b, const Vec3& normal) {
    a.velocity() -= normal * (speed * a.shareWith(b));
    b.velocity() += normal * (speed * b.shareWith(a));
}

} // namespace shoal
