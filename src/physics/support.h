#pragma once

#include "physics/obstacles.h"

#include <algorithm>
#include <cmath>

namespace shoal {

/// Lasting contacts are solved at least this often.
inline constexpr double longestSubstepSeconds = 1.0 / 240;

/// Closing more slowly than their forces make them in this time, two bodies lean on each other.
/// Under gravity that is 0.2 m/s.
inline constexpr double restingSeconds = 0.02;

/// Coulomb: takes up to `most` off the part of `relative` that runs along the surface.
inline Vec3 coulombFriction(const Vec3& relative, const Vec3& normal, double most) {
    const Vec3 slip = relative - normal * glm::dot(relative, normal);
    return lengthSquared(slip) <= most * most ? -slip : slip * (-most / glm::length(slip));
}

/// How many equal pieces of at most `longest` it takes to cover `seconds`.
inline int stepCount(double seconds, double longest) {
    return std::max(1, int(std::ceil(seconds / longest - 1e-6)));
}

/// A wall or an obstacle that a body leans on. It pushes but never pulls, and rubs by at most the
/// coefficient of friction times that push. Both are changes of the body's velocity.
struct Support {
    ContactPlane touch;
    double pushed = 0;
    Vec3 rubbed{0};

    /// Mends the push and the rub, so that the body closes at no more than `allowed`.
    void solve(Vec3& velocity, double friction, double allowed) {
        const double closing = glm::dot(touch.velocity - velocity, touch.normal);
        const double push = std::max(closing - allowed, -pushed);
        pushed += push;
        velocity += touch.normal * push;
        if (friction > 0) {
            const Vec3 relative = velocity - touch.velocity;
            Vec3 rub = rubbed - (relative - touch.normal * glm::dot(relative, touch.normal));
            if (const double most = friction * pushed; lengthSquared(rub) > most * most) {
                rub *= most / glm::length(rub);
            }
            velocity += rub - rubbed;
            rubbed = rub;
        }
    }
};

} // namespace shoal
