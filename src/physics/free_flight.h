#pragma once

#include "physics/solver.h"

namespace shoal {

/// Moves particles that touch no other body. Each follows its own trajectory, so one sub-step
/// covers the whole interval, and a large batch is spread over the threads.
class FreeFlightSolver final : public Solver {
public:
    void begin(const Island& island) override { m_island = &island; }
    double longestSubstep() const override { return m_island->surroundings->seconds(); }
    void substep(const Substep& step) override;
    void finish() override {}

private:
    const Island* m_island = nullptr;
};

/// Takes every body out of the obstacles that it overlaps, without changing its velocity.
void moveOutOfObstacles(ParticleStore& store, const Surroundings& surroundings,
                        const Progress& progress);

/// Returns a particle's acceleration, after the surfaces that it rests on have borne their part.
Vec3 accelerationOf(const Particle& particle, const ParticleMaterial& material,
                    const AccelerationField& field, const Surroundings& surroundings);

} // namespace shoal
