#include "physics/particle_step.h"

#include "core/parallel.h"

#include <atomic>

namespace shoal {
namespace {

constexpr std::size_t particlesPerTask = 512;

/// Where each held particle is to end up, and the velocity that takes it there.
std::vector<std::pair<Particle*, MotionState>> takeHeld(ParticleStore& store,
                                                        const Surroundings& surroundings) {
    std::vector<std::pair<Particle*, MotionState>> held;
    for (ParticleBatch& batch : store.batches()) {
        if (!batch.nodes.empty()) {
            continue;
        }
        std::erase_if(batch.mouseJoints,
                      [&](const MouseJoint& joint) { return !batch.find(joint.id); });
        for (const MouseJoint& joint : batch.mouseJoints) {
            const Environment& environment = surroundings.environment();
            const Vec3 to = targetOf(joint, batch, surroundings);
            Particle* particle = batch.find(joint.id);
            particle->velocity =
                environment.offset(particle->position, to) / surroundings.seconds();
            held.emplace_back(particle, MotionState{to, particle->velocity});
        }
    }
    return held;
}

} // namespace

Vec3 targetOf(const MouseJoint& joint, const ParticleBatch& batch,
              const Surroundings& surroundings) {
    const Environment& environment = surroundings.environment();
    const double radius = batch.material.radius;
    const Vec3 to = environment.flattened(joint.to);
    // Nodes do not wrap, since their springs would then span the world.
    const bool wraps = environment.boundary == Boundary::Wrap;
    return surroundings.outsideObstacles(
        wraps && !batch.nodes.empty() ? to : environment.keptInside(to, radius), radius,
        surroundings.seconds());
}

std::vector<std::uint32_t> stepParticles(ParticleStore& store, const Surroundings& surroundings,
                                         CollisionSolver& collisions, const Progress& progress) {
    const auto held = takeHeld(store, surroundings);
    std::vector<std::uint32_t> finite;
    std::size_t colliding = 0;
    for (const ParticleBatch& batch : store.batches()) {
        colliding += batch.material.collide ? batch.particles.size() : 0;
    }
    for (ParticleBatch& batch : store.batches()) {
        if (!batch.isMovedByOwner() && (!batch.material.collide || colliding < 2) &&
            flyAlone(batch.particles, batch, surroundings, progress)) {
            finite.push_back(batch.owner);
        }
    }
    if (colliding >= 2) {
        collisions.step(store, surroundings, progress);
    } else {
        store.contactCache().clear();
    }
    for (const auto& [particle, course] : held) {
        particle->position = course.position;
        particle->velocity = course.velocity;
    }
    return finite;
}

bool flyAlone(std::span<Particle> particles, const ParticleBatch& batch,
              const Surroundings& surroundings, const Progress& progress) {
    const AccelerationField field = surroundings.fieldOn(batch.owner, batch.material.mass);
    std::atomic<bool> finite = true;
    parallelFor(particles.size(), particlesPerTask, [&](std::size_t begin, std::size_t end) {
        TrajectoryIntegrator flight(surroundings);
        double zero = 0;
        for (Particle& particle : particles.subspan(begin, end - begin)) {
            progress.checkCancelled();
            flight.fly(particle, batch.material, field,
                       std::max(0.0, particle.born - surroundings.begin()));
            zero += zeroIfFinite(particle);
        }
        if (zero != 0) {
            finite = false;
        }
    });
    return finite;
}

void moveOutOfObstacles(ParticleStore& store, const Surroundings& surroundings,
                        const Progress& progress) {
    for (ParticleBatch& batch : store.batches()) {
        const double radius = hardRadius(batch.material);
        parallelFor(
            batch.particles.size(), particlesPerTask, [&](std::size_t begin, std::size_t end) {
                for (Particle& particle : std::span(batch.particles).subspan(begin, end - begin)) {
                    progress.checkCancelled();
                    if (batch.nodes.empty() || !batch.nodes[particle.id].pinned) {
                        particle.position =
                            surroundings.outsideObstacles(particle.position, radius, 0);
                    }
                }
            });
    }
}

Vec3 accelerationOf(const Particle& particle, const ParticleMaterial& material,
                    const AccelerationField& field, const Surroundings& surroundings) {
    MotionState course{particle.position, particle.velocity};
    return TrajectoryIntegrator(surroundings)
        .plan(course, material, field.accelerationAt(course.position, course.velocity, 0), 0,
              longestSubstepSeconds)
        .acceleration;
}

} // namespace shoal
