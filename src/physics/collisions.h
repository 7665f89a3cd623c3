#pragma once

#include "physics/lasting_contacts.h"
#include "physics/neighbours.h"
#include "physics/solver.h"

#include <deque>

namespace shoal {

/// Steps the particles that collide with each other. It keeps an index and some arrays from step to
/// step, but no result depends on them.
class CollisionSolver final : public Solver {
public:
    void begin(const Island& island) override;
    double longestSubstep() const override;
    void substep(const Substep& step) override;
    void finish() override;

private:
    /// Returns into how many sub-steps the forces want the time cut.
    int feelForces(double time, double seconds);

    const Island* m_island = nullptr;
    std::deque<MoverKind> m_kinds;
    std::vector<Mover> m_movers;
    NeighbourList m_neighbours;
    ContactSolver m_contacts;
    std::vector<spatial::Pair> m_loose;
};

} // namespace shoal
