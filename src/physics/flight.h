#pragma once

#include "core/vectors.h"

#include <limits>

namespace shoal {

/// Position and velocity along one axis.
struct AxisState {
    double position = 0;
    double velocity = 0;
};

/// Where a body's centre may be along one axis.
struct AxisRange {
    double low = 0;
    double high = 0;
};

inline AxisRange rangeOf(const Box& bounds, int axis, double radius) {
    return {bounds.min[axis] + radius, bounds.max[axis] - radius};
}

struct WallImpact {
    /// Infinite if there is none.
    double seconds = std::numeric_limits<double>::infinity();
    double speed = 0;
    bool atLowEnd = false;
};

/// For a body that is within the range.
WallImpact nextWallImpact(AxisState start, double acceleration, AxisRange range);
/// With a velocity of 0 if it comes to rest.
AxisState afterImpact(const WallImpact& impact, double acceleration, AxisRange range,
                      double restitution);

/// x = x₀ + v₀t + at²/2, v = v₀ + at.
inline AxisState fly(AxisState start, double acceleration, double seconds) {
    return {start.position + (start.velocity + acceleration * seconds / 2) * seconds,
            start.velocity + acceleration * seconds};
}

/// The same flight between two walls. At the exact moment of each impact the velocity is reversed
/// and multiplied by `restitution`; a body whose next hop would last under 0.1 ms rests instead.
/// One that starts outside the range is moved in without gaining speed.
AxisState flyBetweenWalls(AxisState start, double acceleration, double seconds, AxisRange range,
                          double restitution);

} // namespace shoal
