#include "physics/free_flight.h"

#include "core/parallel.h"
#include "physics/divergence.h"
#include "physics/mouse_joints.h"
#include "physics/trajectory.h"

namespace shoal {
namespace {

constexpr std::size_t particlesPerTask = 512;

} // namespace

void FreeFlightSolver::substep(const Substep& /*step*/) {
    ParticleBatch& batch = *m_island->batches.front();
    aimMouseJoints(batch, *m_island->surroundings);
    flyAlone(batch.particles, batch, *m_island->surroundings, m_island->progress);
    finishMouseJoints(batch, *m_island->surroundings);
}

void flyAlone(std::span<Particle> particles, const ParticleBatch& batch,
              const Surroundings& surroundings, const Progress& progress) {
    const AccelerationField field = surroundings.fieldOn(batch.owner, batch.material.mass);
    parallelFor(particles.size(), particlesPerTask, [&](std::size_t begin, std::size_t end) {
        TrajectoryIntegrator trajectory(surroundings);
        const std::span<Particle> part = particles.subspan(begin, end - begin);
        for (Particle& particle : part) {
            progress.checkCancelled();
            trajectory.fly(particle, batch.material, field,
                           std::max(0.0, particle.born - surroundings.begin()));
        }
        requireFinite(part, batch.owner);
    });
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
