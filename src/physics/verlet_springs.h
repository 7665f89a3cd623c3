#pragma once

#include "physics/mesh_nodes.h"

namespace shoal {

/// Integrates a spring mesh explicitly by velocity Verlet, which keeps an undamped spring's energy.
/// Each damper is solved exactly for half a sub-step on either side (Strang splitting).
///
/// Verlet keeps energy because its forces do the work ½(F₀ + F₁)·Δx in a sub-step. That fails where
/// a node bounces, and it is not the true work where a spring turns sharply. In both cases the
/// speed is corrected so that the work comes out right.
class VerletSprings {
public:
    /// Starts from the nodes as they are at `time`. They must stay alive while it steps.
    void begin(MeshNodes& nodes, double time);
    double longestStep() const { return m_longestStep; }
    void step(const Substep& step);

private:
    struct Damper {
        const Spring* spring;
        /// The impulse in half a sub-step for each m/s of stretching, in kilograms.
        double strength;
    };
    struct SpringShape {
        /// From node a to node b.
        Vec3 offset;
        double length;
    };
    /// A spring that turned sharply in the sub-step, and the work that it still has to do.
    struct MissingWork {
        const Spring* spring;
        double joules;
    };
    /// A node that came near a wall or an obstacle in the sub-step.
    struct SurfaceVisit {
        std::size_t node;
        Vec3 displacement;
        Vec3 acceleration;
        SurfaceResponse response;
    };

    void prepareDampers(double seconds);
    void damp(const Damper& damper);
    void drift(const Substep& step);
    void findAccelerations(double time, std::vector<Vec3>& accelerations);
    void kick(double seconds);
    void addMissingWork();

    MeshNodes* m_nodes = nullptr;
    double m_longestStep = 0;
    /// The sub-step that the dampers are prepared for.
    double m_damperStep = 0;
    std::vector<Damper> m_dampers;
    std::vector<SpringShape> m_shapes;
    /// The accelerations that the springs give the nodes, before and after the sub-step.
    std::vector<Vec3> m_before;
    std::vector<Vec3> m_after;
    /// For each node, the share of the kick that drag leaves it.
    std::vector<double> m_kickShares;
    std::vector<SurfaceVisit> m_visits;
    std::vector<MissingWork> m_missingWork;
};

} // namespace shoal
