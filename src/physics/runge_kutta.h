#pragma once

// The classical Runge-Kutta method of fourth order, with step-size control, for accelerations about
// which nothing is known.

#include "physics/kinematics.h"

#include <array>

namespace shoal {

/// The accelerations at the four stages of one step.
struct RungeKuttaStep {
    /// A step may be this rough, as a share of the accelerations. It lets an oscillator turn by
    /// 0.115 radians, and so lose less than a millionth of its amplitude in a period.
    static constexpr double allowedRoughness = 0.01;
    /// An error of this share of a body's distance from the origin is as good as rounding.
    static constexpr double negligibleShare = 1e-9;

    std::array<Vec3, 4> stages;
    double seconds = 0;

    /// Returns the constant acceleration that leads to the step's final position.
    Vec3 acceleration() const { return (stages[0] + stages[1] + stages[2]) / 3.0; }
    /// Returns the mean rate at which the acceleration changes.
    Vec3 jerk() const { return (stages[3] - stages[0]) / seconds; }

    /// Returns how far the stages are from an acceleration that changes steadily with time. For a
    /// smooth law this grows with the square of the step, whether the law is stiff in the position,
    /// in the velocity or in the time.
    double roughness() const {
        return manhattanLength(stages[0] - stages[1] - stages[2] + stages[3]) +
               2 * manhattanLength(stages[2] - stages[1]);
    }

    /// Returns the roughness as a multiple of what is allowed. It is NaN if a stage is not finite.
    /// `background` is the size of the steady acceleration, which may cancel the rest.
    double excess(const Vec3& position, double background) const {
        const double size = std::max(manhattanLength(stages[0]), manhattanLength(stages[3]));
        return roughness() /
               (allowedRoughness * (size + background) +
                negligibleShare * (manhattanLength(position) + 1e-6) / (seconds * seconds));
    }
};

/// `accelerationAt(state, time)` gives the acceleration, which is `first` at the start.
template <class Acceleration>
RungeKuttaStep rungeKuttaStep(const MotionState& start, const Vec3& first, double time,
                              double seconds, const Acceleration& accelerationAt) {
    RungeKuttaStep step{{first}, seconds};
    Vec3 velocity = start.velocity;
    for (std::size_t stage = 1; stage < 4; ++stage) {
        const double lead = stage < 3 ? seconds / 2 : seconds;
        const Vec3 position = start.position + velocity * lead;
        velocity = start.velocity + step.stages[stage - 1] * lead;
        step.stages[stage] = accelerationAt(MotionState{position, velocity}, time + lead);
    }
    return step;
}

/// Returns the first of the accurate steps that cover `seconds`. It is never much shorter than
/// `shortest`, even if it is then inaccurate.
///
/// No step is short enough for a law with a jump, such as dry friction. A jump is recognised by a
/// roughness that does not fall with the step, and is crossed in a step that does little harm.
template <class Acceleration>
RungeKuttaStep accurateRungeKuttaStep(const MotionState& start, double time, double seconds,
                                      double shortest, double background,
                                      const Acceleration& accelerationAt) {
    constexpr double longestJumpSeconds = 1.0 / 60 / 32;
    constexpr double harmlessSpeed = 0.05;
    const Vec3 first = accelerationAt(start, time);
    RungeKuttaStep step = rungeKuttaStep(start, first, time, seconds, accelerationAt);
    while (step.seconds > shortest) {
        const double excess = step.excess(start.position, background);
        if (excess <= 1) {
            break;
        }
        const double share = excess < 200 ? 0.9 / std::sqrt(excess) : 1.0 / 16;
        const RungeKuttaStep shorter =
            rungeKuttaStep(start, first, time,
                           seconds / std::ceil(seconds / (step.seconds * share)), accelerationAt);
        if (step.seconds <= longestJumpSeconds &&
            step.roughness() * step.seconds <= harmlessSpeed && share < 0.5 &&
            shorter.roughness() > step.roughness() / 2) {
            break;
        }
        step = shorter;
    }
    return step;
}

} // namespace shoal
