#pragma once

#include "physics/kinematics.h"

#include <optional>

/// When two spheres first touch. `relative` is the state of the second as seen from the first, and
/// `reach` is the distance between their centres at contact.
namespace shoal {

/// For spheres with the same acceleration the offset is p + v·t, so |p + v·t| = reach is a
/// quadratic. Returns nothing unless they touch while closing.
inline std::optional<double> timeOfImpact(const MotionState& relative, double reach) {
    const double closing = -glm::dot(relative.position, relative.velocity);
    const double gapTerm = lengthSquared(relative.position) - reach * reach;
    const double discriminant = closing * closing - lengthSquared(relative.velocity) * gapTerm;
    if (closing <= 0 || discriminant < 0) {
        return std::nullopt;
    }
    return std::max(0.0, gapTerm / (closing + std::sqrt(discriminant)));
}

struct Advancement {
    double seconds;
    /// If this is false, the spheres cannot touch before then, but may do so later.
    bool touches;
};

/// For spheres whose accelerations differ, this uses conservative advancement. They cannot touch
/// before they have closed the gap along the present normal, so each step goes that far. A gap of
/// up to `tolerance` counts as contact. Returns nothing if they stay apart for `within` seconds.
inline std::optional<Advancement> timeOfImpact(const MotionState& relative,
                                               const Vec3& acceleration, double reach,
                                               double tolerance, double within) {
    constexpr int maxSteps = 32;
    double time = 0;
    for (int step = 0; time <= within; ++step) {
        const MotionState then = relative.after(acceleration, time);
        const double distance = glm::length(then.position);
        if (distance == 0) {
            return std::nullopt;
        }
        const double closing = -glm::dot(then.position, then.velocity) / distance;
        const double pressing = -glm::dot(then.position, acceleration) / distance;
        const bool touches = distance <= reach + tolerance && closing >= 0;
        // Spheres that slide past each other fast enough part, although they are pulled together.
        if (touches && (closing > 0 || pressing * distance > lengthSquared(then.velocity))) {
            return Advancement{time, true};
        }
        if (step == maxSteps) {
            return Advancement{time, false};
        }
        time += secondsToClose(std::max(distance - reach, tolerance), closing, pressing);
    }
    return std::nullopt;
}

} // namespace shoal
