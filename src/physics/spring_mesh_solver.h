#pragma once

#include "physics/implicit_springs.h"
#include "physics/verlet_springs.h"

namespace shoal {

/// Integrates a spring mesh whose `integrator` is `auto`.
///
/// Explicit steps follow every vibration, but a stiff mesh needs very many. Implicit steps cost the
/// same at any stiffness, but damp out whatever is too fast for them. So a stiff mesh is implicit
/// unless such a vibration holds a share of its energy. If that vibration is too fast even for
/// explicit steps, the mesh gets a note of the work limit.
class SpringMeshSolver final : public Solver {
public:
    void begin(const Island& island) override;
    double longestSubstep() const override;
    void substep(const Substep& step) override;
    void finish() override { m_nodes->finish(); }

private:
    std::optional<MeshNodes> m_nodes;
    VerletSprings m_explicit;
    ImplicitSprings m_implicit;
    bool m_isImplicit = false;
    /// Whether explicit steps could take over from implicit ones, to follow a vibration.
    bool m_canFollowVibration = false;
    double m_time = 0;
};

} // namespace shoal
