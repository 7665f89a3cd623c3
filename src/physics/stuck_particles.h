#pragma once

#include "physics/particles.h"
#include "physics/surroundings.h"

#include <map>

namespace shoal {

/// Keeps the particles that have stuck to a surface away from the solvers for one interval, and
/// removes those that die on impact.
class StuckParticles {
public:
    /// Takes the stuck particles out of the store, and moves them with their surfaces to the end of
    /// the interval. One that is grabbed, or whose surface has gone, is free again.
    void takeOut(ParticleStore& store, const Surroundings& surroundings);
    /// Returns them to the store, and deals with the particles that have landed in the meantime.
    void putBack(ParticleStore& store, const Surroundings& surroundings);

private:
    /// The stuck particles of each owner, in the order of their ids.
    std::map<std::uint32_t, std::vector<Particle>> m_stuck;
};

} // namespace shoal
