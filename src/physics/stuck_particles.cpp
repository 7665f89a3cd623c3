#include "physics/stuck_particles.h"

namespace shoal {
namespace {

/// A stuck particle holds on across a gap of this share of its radius.
constexpr double holdingGap = 0.25;

/// Moves a stuck particle with the nearest surface. Returns false if there is none to hold on to.
bool rideSurface(Particle& particle, double radius, const Surroundings& surroundings) {
    const Environment& environment = surroundings.environment();
    const std::optional<MotionState> carried = surroundings.obstacles().carried(
        particle.position, radius, holdingGap * radius, surroundings.seconds());
    if (!carried) {
        particle.velocity = Vec3(0);
        return surroundings.touches(particle.position, (1 + holdingGap) * radius, 0);
    }
    particle.position = environment.keptInside(environment.wrapped(carried->position), radius);
    particle.velocity = carried->velocity;
    return true;
}

/// The solvers of resting contacts stop a particle at a surface without saying so.
bool restsOnSurface(const Particle& particle, double radius, const Surroundings& surroundings) {
    constexpr double lookAheadSeconds = 1e-3;
    const auto touchesAfter = [&](double seconds) {
        return surroundings.touches(particle.position + particle.velocity * seconds, radius,
                                    surroundings.seconds() + seconds);
    };
    return touchesAfter(0) && touchesAfter(lookAheadSeconds);
}

} // namespace

void StuckParticles::takeOut(ParticleStore& store, const Surroundings& surroundings) {
    for (ParticleBatch& batch : store.batches()) {
        if (batch.material.onImpact != OnImpact::Stick) {
            continue;
        }
        for (const MouseJoint& joint : batch.mouseJoints) {
            batch.find(joint.id)->hasLanded = false;
        }
        std::vector<Particle>& stuck = m_stuck[batch.owner];
        for (Particle& particle : batch.particles) {
            particle.hasLanded =
                particle.hasLanded && rideSurface(particle, batch.material.radius, surroundings);
            if (particle.hasLanded) {
                stuck.push_back(particle);
            }
        }
        std::erase_if(batch.particles, [](const Particle& particle) { return particle.hasLanded; });
    }
}

void StuckParticles::putBack(ParticleStore& store, const Surroundings& surroundings) {
    for (ParticleBatch& batch : store.batches()) {
        if (batch.material.onImpact == OnImpact::Bounce) {
            continue;
        }
        std::vector<Particle>& particles = batch.particles;
        for (Particle& particle : batch.material.collide ? particles : std::span<Particle>()) {
            particle.hasLanded =
                particle.hasLanded || restsOnSurface(particle, batch.material.radius, surroundings);
        }
        if (batch.material.onImpact == OnImpact::Die) {
            std::erase_if(particles, [](const Particle& particle) { return particle.hasLanded; });
        } else {
            const std::vector<Particle>& stuck = m_stuck[batch.owner];
            const auto middle = particles.insert(particles.end(), stuck.begin(), stuck.end());
            std::ranges::inplace_merge(particles, middle, {}, &Particle::id);
        }
    }
}

} // namespace shoal
