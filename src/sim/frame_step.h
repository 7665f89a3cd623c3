#pragma once

#include "physics/stepper.h"
#include "sim/world_state.h"

namespace shoal {

/// The wall-clock time that a number of steps took, by phase and by object.
struct StepCosts : StepperTimes {
    /// The total time of the steps, in seconds.
    double seconds = 0;
    std::int64_t steps = 0;
};

/// Advances the state by one frame. The frame is divided into intervals in which every force and
/// obstacle moves in a straight line. Adds the time taken to `costs`, unless that is null. Throws
/// Diverged if an object's bodies blow up.
void stepFrame(WorldState& state, WorldCaches& caches, Stepper& stepper, const Progress& progress,
               StepCosts* costs);

} // namespace shoal
