#include "physics/flight.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace shoal {
namespace {

/// Ever shorter hops never end by themselves; those shorter than this become rest.
constexpr double shortestHopSeconds = 1e-4;
/// Bounds the work for an absurd speed in a tiny room. The rest of that step is dropped.
constexpr int mostImpactsPerStep = 100'000;

struct Impact {
    double seconds = std::numeric_limits<double>::infinity();
    double speed = 0;
};

/// When a body first covers `gap` ≥ 0, with velocity and acceleration measured towards the wall.
/// It arrives at u = √(v² + 2a·gap); of the two forms of the root, each is used where it
/// subtracts no nearly equal numbers.
Impact impactAfter(double gap, double velocity, double acceleration) {
    const double speedSquared = velocity * velocity + 2 * acceleration * gap;
    if (speedSquared < 0 || (velocity <= 0 && acceleration <= 0)) {
        return {};
    }
    const double speed = std::sqrt(speedSquared);
    return {velocity > 0 ? 2 * gap / (velocity + speed) : (speed - velocity) / acceleration, speed};
}

} // namespace

AxisState flyBetweenWalls(AxisState start, double acceleration, double seconds, AxisRange range,
                          double restitution) {
    if (range.low >= range.high) {
        return {(range.low + range.high) / 2, 0};
    }
    AxisState state{std::clamp(start.position, range.low, range.high), start.velocity};
    for (int impacts = 0; impacts < mostImpactsPerStep; ++impacts) {
        const Impact below =
            impactAfter(state.position - range.low, -state.velocity, -acceleration);
        const Impact above = impactAfter(range.high - state.position, state.velocity, acceleration);
        const bool low = below.seconds < above.seconds;
        const Impact impact = low ? below : above;
        if (impact.seconds > seconds) {
            state = fly(state, acceleration, seconds);
            state.position = std::clamp(state.position, range.low, range.high);
            break;
        }
        const double inwards = low ? 1 : -1;
        const double rebound = restitution * impact.speed;
        state = {low ? range.low : range.high, inwards * rebound};
        seconds -= impact.seconds;
        const double pressing = -inwards * acceleration;
        if (pressing > 0 && 2 * rebound < pressing * shortestHopSeconds) {
            state.velocity = 0;
            break;
        }
    }
    return state;
}

} // namespace shoal
