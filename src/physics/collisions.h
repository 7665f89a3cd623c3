#pragma once

#include "physics/lasting_contacts.h"
#include "physics/neighbours.h"

#include <deque>

namespace shoal {

/// Steps the particles that collide with each other. It keeps an index and some arrays from step to
/// step, but no result depends on them.
class CollisionSolver {
public:
    /// Through the surroundings' interval. There must be a colliding particle.
    void step(ParticleStore& store, const Surroundings& surroundings, const Progress& progress);

private:
    void load(const ParticleStore& store, const Surroundings& surroundings);
    void unload(ParticleStore& store, const Environment& environment) const;
    /// Returns into how many sub-steps the forces want the time cut.
    int feelForces(double time, double seconds);
    void advance(ParticleStore& store, const Surroundings& surroundings, double from, double to,
                 const Progress& progress);

    std::deque<MoverKind> m_kinds;
    std::vector<Mover> m_movers;
    NeighbourList m_neighbours;
    ContactSolver m_contacts;
    std::vector<spatial::Pair> m_loose;
};

} // namespace shoal
