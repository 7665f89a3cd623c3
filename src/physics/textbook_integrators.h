#pragma once

#include "physics/mesh_nodes.h"

namespace shoal {

/// Integrates a spring mesh by explicit Euler, semi-implicit Euler, Verlet or Runge-Kutta, exactly
/// as a textbook states them, so that their flaws can be studied. Throws BatchDiverged if the
/// method blows up.
class TextbookSpringSolver final : public Solver {
public:
    void begin(const Island& island) override;
    double longestSubstep() const override;
    void substep(const Substep& step) override;
    void finish() override { m_nodes->finish(); }

private:
    std::optional<MeshNodes> m_nodes;
};

} // namespace shoal
