#pragma once

#include "physics/node_motion.h"
#include "physics/solver.h"

namespace shoal {

/// Integrates a spring mesh by explicit Euler, semi-implicit Euler, Verlet or Runge-Kutta, exactly
/// as a textbook states them, so that their flaws can be studied. Throws BatchDiverged if the
/// method blows up.
class TextbookSpringSolver final : public Solver {
public:
    void begin(const Island& island) override;
    double longestSubstep() const override;
    void substep(const Substep& step) override;
    void finish() override { m_motion->finish(); }

private:
    const Island* m_island = nullptr;
    std::optional<NodeMotion> m_motion;
};

} // namespace shoal
