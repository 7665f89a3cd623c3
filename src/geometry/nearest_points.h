#pragma once

#include "core/vectors.h"

#include <algorithm>

/// The points at which segments and triangles come nearest. Each is given by its barycentric
/// weights, and degenerate shapes are allowed.

namespace shoal {

/// Returns how far along the segment its point nearest to `point` is, from 0 at `a` to 1 at `b`.
inline double nearestShare(const Vec3& a, const Vec3& b, const Vec3& point) {
    const Vec3 along = b - a;
    const double squared = lengthSquared(along);
    return squared > 0 ? std::clamp(glm::dot(point - a, along) / squared, 0.0, 1.0) : 0;
}

/// Returns the weights of the corners at the triangle's point that is nearest to `point`.
inline Vec3 nearestWeights(const Vec3& a, const Vec3& b, const Vec3& c, const Vec3& point) {
    const Vec3 ab = b - a;
    const Vec3 ac = c - a;
    const Vec3 offset = point - a;
    const double abab = lengthSquared(ab);
    const double abac = glm::dot(ab, ac);
    const double acac = lengthSquared(ac);
    const double alongAb = glm::dot(offset, ab);
    const double alongAc = glm::dot(offset, ac);
    // These are the weights of the point's projection onto the plane, times the determinant.
    const double determinant = abab * acac - abac * abac;
    const double ofB = acac * alongAb - abac * alongAc;
    const double ofC = abab * alongAc - abac * alongAb;
    const double ofA = determinant - ofB - ofC;
    const bool isDegenerate = determinant <= 1e-12 * abab * acac;
    if (!isDegenerate && ofA >= 0 && ofB >= 0 && ofC >= 0) {
        return Vec3(ofA, ofB, ofC) / determinant;
    }
    // Otherwise the nearest point is on an edge that faces the projection.
    Vec3 best(1, 0, 0);
    double least = lengthSquared(offset);
    const auto consider = [&](const Vec3& weights) {
        const double squared = lengthSquared(offset - ab * weights.y - ac * weights.z);
        best = squared < least ? weights : best;
        least = std::min(least, squared);
    };
    if (ofC < 0 || isDegenerate) {
        const double share = nearestShare(a, b, point);
        consider({1 - share, share, 0});
    }
    if (ofB < 0 || isDegenerate) {
        const double share = nearestShare(a, c, point);
        consider({1 - share, 0, share});
    }
    if (ofA < 0 || isDegenerate) {
        const double share = nearestShare(b, c, point);
        consider({0, 1 - share, share});
    }
    return best;
}

/// Returns how far along the segments ab and cd the two come nearest, each from 0 to 1.
inline Vec2 nearestShares(const Vec3& a, const Vec3& b, const Vec3& c, const Vec3& d) {
    const Vec3 ab = b - a;
    const Vec3 cd = d - c;
    const Vec3 normal = glm::cross(ab, cd);
    const double squared = lengthSquared(normal);
    // Parallel segments start from the middle of the first.
    const double first =
        squared > 1e-12 * lengthSquared(ab) * lengthSquared(cd)
            ? std::clamp(glm::dot(glm::cross(c - a, cd), normal) / squared, 0.0, 1.0)
            : 0.5;
    const double second = nearestShare(c, d, a + ab * first);
    return {second > 0 && second < 1 ? first : nearestShare(a, b, c + cd * second), second};
}

} // namespace shoal
