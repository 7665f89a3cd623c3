#pragma once

#include "crowd/crowd_step.h"
#include "sim/behaviour.h"

namespace shoal {

/// What other objects may know of a crowd. `Behaviour::walkers` returns it.
class WalkerGroup {
public:
    virtual ~WalkerGroup() = default;

    /// `bodies` are the crowd's own.
    virtual CrowdState stateWith(const ParticleBatch& bodies) const = 0;
};

/// Returns all the crowds of a world that have agents.
std::vector<CrowdState> crowdsOf(const WorldState& state);

/// Returns the result of moving all crowds through an interval. The first crowd that asks has it
/// computed, from where all agents were before any of them moved.
const CrowdStepper& crowdStepOf(const Context& context, const Surroundings& surroundings);

} // namespace shoal
