#pragma once

#include "core/vectors.h"

#include <algorithm>
#include <cmath>

/// The rules of bouncing, resting and friction that all the solvers share.
namespace shoal {

/// The longest and the shortest sub-step for resting contact, in seconds.
inline constexpr double longestContactStep = 1.0 / 240;
inline constexpr double shortestContactStep = longestContactStep / 256;

/// In one sub-step h, an acceleration a may move a resting body by a·h² = this share of its size.
inline constexpr double contactStepSag = 0.002;

/// Returns the sub-step for resting contact of a body of some `size`, in metres, under an
/// `acceleration`. It shrinks with the size, so that beads behave as boulders do.
inline double contactStep(double size, double acceleration) {
    const double sag = contactStepSag * size;
    return acceleration * longestContactStep * longestContactStep <= sag
               ? longestContactStep
               : std::max(shortestContactStep, std::sqrt(sag / acceleration));
}

/// A series of ever shorter hops never ends by itself, so the shortest hops are turned into rest.
/// Returns the factor for that threshold. It is small for an elastic body, whose hops do not die
/// down, and whose energy would otherwise be lost.
inline double restThresholdFactor(double restitution) {
    return std::clamp(4 * (1 - restitution), 0.1, 1.0);
}

/// Inelastic collapse is an endless series of impacts in a finite time. It is declared once the sum
/// of (1 − restitution) over a body's impacts reaches this, since less than e⁻¹² of any rebound is
/// then left.
inline constexpr double collapseDissipation = 12;

/// Returns the part of `vector` that is perpendicular to the unit vector `normal`.
inline Vec3 tangentialPart(const Vec3& vector, const Vec3& normal) {
    return vector - normal * glm::dot(vector, normal);
}

/// Returns `vector`, shortened to a length of `limit` if it is longer.
inline Vec3 clampLength(const Vec3& vector, double limit) {
    return lengthSquared(vector) <= limit * limit ? vector : vector * (limit / glm::length(vector));
}

/// Coulomb's law. Returns the change that takes up to `limit` off the tangential part of
/// `relative`.
inline Vec3 coulombFriction(const Vec3& relative, const Vec3& normal, double limit) {
    return clampLength(-tangentialPart(relative, normal), limit);
}

} // namespace shoal
