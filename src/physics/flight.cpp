#include "physics/flight.h"

#include <algorithm>
#include <cmath>

namespace shoal {
namespace {

/// Ever shorter hops never end by themselves; those shorter than this become rest.
constexpr double shortestHopSeconds = 1e-4;
/// Bounds the work for an absurd speed in a tiny room. The rest of that step is dropped.
constexpr int mostImpactsPerStep = 100'000;

/// When a body first covers `gap` ≥ 0, with velocity and acceleration measured towards the wall.
/// It arrives at u = √(v² + 2a·gap); of the two forms of the root, each is used where it
/// subtracts no nearly equal numbers.
WallImpact impactAfter(double gap, double velocity, double acceleration) {
    const double speedSquared = velocity * velocity + 2 * acceleration * gap;
    if (speedSquared < 0 || (velocity <= 0 && acceleration <= 0)) {
        return {};
    }
    const double speed = std::sqrt(speedSquared);
    return {velocity > 0 ? 2 * gap / (velocity + speed) : (speed - velocity) / acceleration, speed};
}

} // namespace

WallImpact nextWallImpact(AxisState start, double acceleration, AxisRange range) {
    if (range.low >= range.high) {
        return {};
    }
    WallImpact below = impactAfter(start.position - range.low, -start.velocity, -acceleration);
    const WallImpact above = impactAfter(range.high - start.position, start.velocity, acceleration);
    below.atLowEnd = true;
    return below.seconds < above.seconds ? below : above;
}

AxisState afterImpact(const WallImpact& impact, double acceleration, AxisRange range,
                      double restitution) {
    const double inwards = impact.atLowEnd ? 1 : -1;
    const double rebound = restitution * impact.speed;
    const bool rests = 2 * rebound < -inwards * acceleration * shortestHopSeconds;
    return {impact.atLowEnd ? range.low : range.high, rests ? 0 : inwards * rebound};
}

AxisState flyBetweenWalls(AxisState start, double acceleration, double seconds, AxisRange range,
                          double restitution) {
    const double reach = (std::abs(start.velocity) + std::abs(acceleration) * seconds) * seconds;
    if (start.position - reach > range.low && start.position + reach < range.high) {
        return fly(start, acceleration, seconds);
    }
    if (range.low >= range.high) {
        return {(range.low + range.high) / 2, 0};
    }
    AxisState state{std::clamp(start.position, range.low, range.high), start.velocity};
    for (int impacts = 0; impacts < mostImpactsPerStep; ++impacts) {
        const WallImpact impact = nextWallImpact(state, acceleration, range);
        if (impact.seconds > seconds) {
            state = fly(state, acceleration, seconds);
            state.position = std::clamp(state.position, range.low, range.high);
            break;
        }
        state = afterImpact(impact, acceleration, range, restitution);
        seconds -= impact.seconds;
        if (state.velocity == 0 && (impact.atLowEnd ? acceleration <= 0 : acceleration >= 0)) {
            break;
        }
    }
    return state;
}

} // namespace shoal
