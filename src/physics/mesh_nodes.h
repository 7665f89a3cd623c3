#pragma once

#include "physics/solver.h"
#include "physics/trajectory.h"

namespace shoal {

/// The nodes of a spring mesh for the length of one interval, with all that moves them besides
/// their springs. Each solver of springs has one.
class MeshNodes {
public:
    /// Gives held and pinned nodes their velocities, and moves a mesh that is in a wall out of it.
    explicit MeshNodes(const Island& island);

    ParticleBatch& batch() const { return m_batch; }
    std::span<Particle> particles() const { return m_batch.particles; }
    std::span<const Spring> springs() const { return m_batch.network.springs; }
    const Surroundings& surroundings() const { return m_surroundings; }

    /// This is 0 for a node that is pinned or held.
    double inverseMass(std::size_t node) const { return m_inverseMasses[node]; }
    const AccelerationField& field(std::size_t node) const { return m_fields[m_fieldOf[node]]; }
    /// Returns the mean rest length of the springs, or the nodes' radius if that is larger.
    double lengthScale() const { return m_lengthScale; }
    /// Returns the `contactStep` for a body of the mesh's length scale.
    double baseStep() const { return m_baseStep; }
    /// Returns `longest`, halved as often as the forces near the nodes need it.
    double stepInField(double longest, double time) const;

    /// Moves one node by its forcing, and off whatever it meets. A pinned or held node only keeps
    /// its velocity. Returns whether it came near a surface, in which case `trajectory` has
    /// details.
    bool move(std::size_t node, const Forcing& forcing, double time, double seconds);
    const TrajectoryIntegrator& trajectory() const { return m_trajectory; }

    void noteLimit(WorkLimit limit, double time) const {
        m_batch.noteLimit(limit, m_surroundings.begin() + time);
    }

    /// Puts held nodes exactly on their targets. Throws BatchDiverged if a node is not finite.
    void finish();

private:
    void moveOutOfWalls();

    const Island& m_island;
    ParticleBatch& m_batch;
    const Surroundings& m_surroundings;
    TrajectoryIntegrator m_trajectory;
    std::vector<double> m_inverseMasses;
    /// Consecutive nodes of the same mass share a field.
    std::vector<AccelerationField> m_fields;
    std::vector<std::uint32_t> m_fieldOf;
    double m_lengthScale = 0;
    double m_baseStep = 0;
};

} // namespace shoal
