#include "objects/particles/particle_object.h"

namespace shoal {

std::vector<std::optional<double>> ParticleObject::measure(const Context& context) const {
    const ParticleBatch& batch = batchOf(context);
    return {double(batch.particles.size()), batch.kineticEnergy()};
}

Activity ParticleObject::activity(const Context& context) const {
    const ParticleBatch& batch = batchOf(context);
    const bool rests = std::ranges::all_of(batch.particles, [&](const Particle& particle) {
        return particle.velocity == Vec3(0) &&
               accelerationOf(particle, batch.material.radius, context.world) == Vec3(0);
    });
    return rests ? Activity::Idle : Activity::Moving;
}

} // namespace shoal
