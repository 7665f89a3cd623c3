#pragma once

#include "physics/solver.h"

#include <memory>

namespace shoal {

class SpringStepper;

/// Integrates a spring mesh by velocity Verlet.
class VerletSpringSolver final : public Solver {
public:
    VerletSpringSolver();
    ~VerletSpringSolver() override;

    void begin(const Island& island) override;
    double longestSubstep() const override;
    void substep(const Substep& step) override;
    void finish() override;

private:
    std::unique_ptr<SpringStepper> m_stepper;
};

} // namespace shoal
