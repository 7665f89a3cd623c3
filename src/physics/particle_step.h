#pragma once

#include "physics/collisions.h"

namespace shoal {

/// As near to the hand as walls and obstacles let the particle be, at the interval's end.
Vec3 targetOf(const MouseJoint& joint, const ParticleBatch& batch,
              const Surroundings& surroundings);

/// 0, or else NaN if any of its numbers is not finite.
inline double zeroIfFinite(const Particle& particle) {
    const Vec3 sum = particle.position + particle.velocity;
    return 0 * (sum.x + sum.y + sum.z);
}

/// Moves every particle that is no node through the surroundings' interval. Returns the owners
/// of those that it has seen to stay finite, which spares a second pass over a large batch.
std::vector<std::uint32_t> stepParticles(ParticleStore& store, const Surroundings& surroundings,
                                         CollisionSolver& collisions, const Progress& progress);

/// Moves particles that meet no other to the interval's end: from its beginning, or from their
/// birth. Returns whether they all stay finite.
bool flyAlone(std::span<Particle> particles, const ParticleBatch& batch,
              const Surroundings& surroundings, const Progress& progress);

/// Takes every particle out of the obstacles that it is in, without changing its velocity.
void moveOutOfObstacles(ParticleStore& store, const Surroundings& surroundings,
                        const Progress& progress);

/// A particle's acceleration, less what the surfaces that it rests on take of it.
Vec3 accelerationOf(const Particle& particle, const ParticleMaterial& material,
                    const AccelerationField& field, const Surroundings& surroundings);

} // namespace shoal
