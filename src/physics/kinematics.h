#pragma once

#include "core/math.h"
#include "core/vectors.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>

namespace shoal {

/// The position and the velocity of a body at one moment.
struct MotionState {
    Vec3 position;
    Vec3 velocity;

    /// Returns the state after a time t under a constant acceleration a: x + vt + at²/2, and v +
    /// at.
    MotionState after(const Vec3& acceleration, double seconds) const {
        const Vec3 gained = acceleration * seconds;
        return {position + (velocity + gained * 0.5) * seconds, velocity + gained};
    }
};

/// What a formula may know of a body, besides its motion.
struct BodyTag {
    std::uint32_t id = 0;
    /// The time of its birth, in seconds from frame 0.
    double born = 0;
    double mass = 1;
};

/// The equation of motion dv/dt = `acceleration` − `damping` × v, with both terms held constant.
struct Forcing {
    /// In m/s².
    Vec3 acceleration{0};
    /// The drag of a medium divided by the mass, in 1/s.
    double damping = 0;

    Vec3 accelerationAt(const Vec3& velocity) const { return acceleration - velocity * damping; }

    /// Returns the share of an undamped body's change of velocity that this body gets in that time.
    /// With x = `damping` × `seconds`, it is (1 − e⁻ˣ) / x.
    double velocityShare(double seconds) const {
        const double x = damping * seconds;
        return x > 0 ? -math::expm1(-x) / x : 1;
    }

    /// Returns the same share for the displacement, 2 (1 − `velocityShare`) / x.
    double displacementShare(double seconds) const {
        const double x = damping * seconds;
        return x < 1e-4 ? 1 - x / 3 + x * x / 12 : 2 * (1 - velocityShare(seconds)) / x;
    }

    /// Returns the exact solution of the equation.
    MotionState advance(const MotionState& start, double seconds) const {
        if (damping == 0) {
            return start.after(acceleration, seconds);
        }
        const Vec3 gained = accelerationAt(start.velocity) * seconds;
        return {start.position +
                    (start.velocity + gained * (displacementShare(seconds) / 2)) * seconds,
                start.velocity + gained * velocityShare(seconds)};
    }
};

/// Returns when a `gap` ≥ 0 first closes, given the speed and the acceleration that close it, or
/// infinity if it never does. The speed on arrival is √(v² + 2a·gap). Of the two forms of the
/// quadratic's root, each is used where it subtracts no nearly equal numbers.
inline double secondsToClose(double gap, double speed, double acceleration) {
    const double squared = speed * speed + 2 * acceleration * gap;
    if (squared < 0 || (speed <= 0 && acceleration <= 0)) {
        return std::numeric_limits<double>::infinity();
    }
    const double arrival = std::sqrt(squared);
    return speed > 0 ? 2 * gap / (speed + arrival) : (arrival - speed) / acceleration;
}

/// Returns the Manhattan length, which is an upper bound on the length and needs no square root.
inline double manhattanLength(const Vec3& vector) {
    return std::abs(vector.x) + std::abs(vector.y) + std::abs(vector.z);
}

/// Returns how many equal steps of at most `longest` it takes to cover `seconds`.
inline int stepCount(double seconds, double longest) {
    return int(std::clamp(std::ceil(seconds / longest - 1e-6), 1.0, 1e9));
}

} // namespace shoal
