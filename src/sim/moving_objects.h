#pragma once

// Where the context's object is between two frames, if a motion or an animation moves it.

#include "sim/behaviour.h"

namespace shoal {

/// Returns the object's placement in the world, at a time in seconds from frame 0.
Placement placementAt(double time, const Context& context);

/// An object's move through one interval, at steady rates.
struct SteadyMove {
    Placement begin;
    Placement end;
    Vec3 velocity{0};
    /// The angular velocity, in rad/s.
    Vec3 spin{0};
};

SteadyMove moveOver(Interval interval, const Context& context);

/// The physics assumes that an object moves steadily during each interval. This lowers
/// `influences.straightSeconds` to the time for which the object does so, from the interval's
/// beginning.
void limitToSteadyMove(Interval interval, const Context& context, Influences& influences);

/// Adds an obstacle that moves with the object. Its placement and its rates are filled in.
void addObstacle(Obstacle obstacle, Interval interval, const Context& context,
                 Influences& influences);

} // namespace shoal
