#include "physics/free_flight.h"

#include "core/parallel.h"
#include "physics/divergence.h"
#include "physics/law_flight.h"
#include "physics/mouse_joints.h"
#include "physics/trajectory.h"

#include <atomic>
#include <bit>

namespace shoal {
namespace {

constexpr std::size_t particlesPerTask = 512;

} // namespace

/// A particle that is born within the interval flies from its birth.
void FreeFlightSolver::substep(const Substep& /*step*/) {
    ParticleBatch& batch = *m_island->batches.front();
    const Surroundings& surroundings = *m_island->surroundings;
    const AccelerationField field =
        surroundings.fieldOn(batch.owner, batch.material.mass, batch.material.radius);
    aimMouseJoints(*m_island);
    // This has a bit for each kind of work limit, so that the order of the threads does not matter.
    std::atomic<unsigned> limits = 0;
    parallelFor(batch.particles.size(), particlesPerTask, [&](std::size_t begin, std::size_t end) {
        TrajectoryIntegrator trajectory(surroundings);
        const std::span<Particle> part = std::span(batch.particles).subspan(begin, end - begin);
        std::bitset<lawBlockSize> moved;
        for (std::size_t i = 0; i < part.size(); ++i) {
            if (i % lawBlockSize == 0 && field.hasOnlyLaws()) {
                moved = flyUnderLaws(part.subspan(i, std::min(lawBlockSize, part.size() - i)),
                                     batch, field, surroundings);
            }
            if (moved[i % lawBlockSize]) {
                continue;
            }
            Particle& particle = part[i];
            m_island->progress.checkCancelled();
            trajectory.setParticle(batch.owner, particle.id);
            trajectory.fly(particle, batch.material, field,
                           std::max(0.0, particle.born - surroundings.begin()));
            if (const std::optional<WorkLimit> limit = trajectory.takeLimit()) {
                limits |= 1U << unsigned(*limit);
            }
        }
        requireFinite(part, batch.owner);
    });
    if (limits != 0) {
        batch.noteLimit(WorkLimit(std::countr_zero(limits.load())), surroundings.begin());
    }
    finishMouseJoints(*m_island);
}

void moveOutOfObstacles(ParticleStore& store, const Surroundings& surroundings,
                        const Progress& progress) {
    for (ParticleBatch& batch : store.batches()) {
        if (batch.kind == BatchKind::Walkers) {
            continue;
        }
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
    MotionState state{particle.position, particle.velocity};
    const BodyTag body{particle.id, particle.born, material.mass};
    return TrajectoryIntegrator(surroundings)
        .plan(state, material, {field.accelerationAt(state, body, 0)}, 0, longestContactStep)
        .acceleration;
}

} // namespace shoal
