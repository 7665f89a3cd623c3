#pragma once

#include "physics/mesh_nodes.h"
#include "physics/spring_equilibrium.h"

namespace shoal {

/// A wall or an obstacle near one node of a spring mesh.
struct NodePlane {
    std::uint32_t node;
    ContactPlane plane;
};

/// Bounces a mesh whose springs are too stiff to follow. The impulse at a node spreads through the
/// stiff springs at once, so the mesh rebounds as a rigid body or a linkage would.
///
/// It first finds the impulses that stop the nodes at their surfaces. The normal impulses then act
/// again, until they have given back restitution² times the energy that they took (Stronge's
/// energetic coefficient of restitution).
class MeshImpactSolver {
public:
    /// Must be called at the beginning of each interval. `seconds` is the time within which a
    /// spring must pass an impulse on for it to count as stiff.
    void begin(const MeshNodes& nodes, double seconds);

    /// Changes the velocities of the nodes, which touch those planes.
    void bounce(std::span<const NodePlane> touching);

private:
    void setUp();
    /// Solves the problem as it is set up, and returns the displacements divided by `scale`.
    std::vector<Vec3> solveForVelocities(double scale);
    /// Returns the changes of velocity that stop the nodes at their planes. The springs' impulses
    /// do work on any vibration that the mesh has, and can so add energy. With `stopsVibration`
    /// they resist that vibration too, which makes the change a projection that can only remove
    /// energy.
    std::vector<Vec3> stopAtPlanes(std::span<const NodePlane> touching, double scale,
                                   bool stopsVibration);
    /// Returns whether the latest solution adds more energy than the moving surfaces put in.
    bool gainsEnergy(std::span<const NodePlane> touching, std::span<const Vec3> changes,
                     double toImpulse) const;

    const MeshNodes* m_nodes = nullptr;
    double m_seconds = 0;
    SpringEquilibrium m_problem;
};

} // namespace shoal
