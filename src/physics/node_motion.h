#pragma once

#include "physics/trajectory.h"

namespace shoal {

/// The nodes of a spring mesh, for the length of one interval: what moves them besides their
/// springs.
class NodeMotion {
public:
    /// Gives held and pinned nodes their velocities.
    NodeMotion(ParticleBatch& nodes, const Surroundings& surroundings);

    /// 0 for a node that is pinned or held.
    double inverseMass(std::size_t node) const { return m_inverseMasses[node]; }
    const AccelerationField& field(std::size_t node) const { return m_fields[m_fieldOf[node]]; }

    /// Along a parabola, and off whatever it meets. A pinned or held node only keeps its velocity.
    void move(std::size_t node, const Vec3& acceleration, double time, double seconds);
    /// Puts held nodes exactly where their hands are.
    void finish();

private:
    ParticleBatch& m_nodes;
    const Surroundings& m_surroundings;
    TrajectoryIntegrator m_trajectory;
    double m_restingSpeed;
    std::vector<double> m_inverseMasses;
    /// Nodes of one mass that follow each other share one.
    std::vector<AccelerationField> m_fields;
    std::vector<std::uint32_t> m_fieldOf;
};

} // namespace shoal
