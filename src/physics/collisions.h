#pragma once

#include "physics/impacts.h"

namespace shoal {

/// Steps the particles that collide with each other. It keeps an index and some arrays from step to
/// step, but no result depends on them.
class CollisionSolver {
public:
    void step(std::span<ParticleBatch> batches, const Environment& environment, double seconds,
              const Progress& progress);

private:
    std::vector<Mover> m_movers;
    ImpactSolver m_impacts;
};

} // namespace shoal
