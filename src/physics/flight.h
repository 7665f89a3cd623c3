#pragma once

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
