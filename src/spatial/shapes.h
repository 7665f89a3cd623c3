#pragma once

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>

/// The shapes of the spatial database, and the exact tests between them. D is 2 or 3.
namespace shoal::spatial {

template <int D>
using Vector = glm::vec<D, double>;

/// A point, a sphere or an axis-aligned box, without a position. It is stored as a rounded box
/// (half-extents plus a radius), so that one formula handles every pair of shapes.
template <int D>
struct Shape {
    Vector<D> half{0};
    double radius = 0;

    static Shape point() { return {}; }
    static Shape sphere(double radius) { return {Vector<D>(0), radius}; }
    /// `size` is the full length of each edge.
    static Shape box(const Vector<D>& size) { return {size / 2.0, 0}; }

    /// Returns whether the shape is a point or a sphere.
    bool isRound() const { return half[0] + half[1] + half[D - 1] == 0; }
};

/// An axis-aligned bounding box, which includes its faces. The default box is empty.
template <int D>
struct Bounds {
    Vector<D> min{std::numeric_limits<double>::infinity()};
    Vector<D> max{-std::numeric_limits<double>::infinity()};

    /// Returns a shape's bounding box, slightly enlarged so that rounding never rejects a pair that
    /// the exact test would accept.
    static Bounds around(const Vector<D>& center, const Shape<D>& shape) {
        const Vector<D> reach =
            (shape.half + shape.radius) * (1 + 1e-12) + glm::abs(center) * 1e-14;
        return {center - reach, center + reach};
    }

    Vector<D> size() const { return max - min; }
    void include(const Bounds& other) {
        min = glm::min(min, other.min);
        max = glm::max(max, other.max);
    }
    /// Returns whether the two boxes overlap or touch.
    bool meets(const Bounds& other) const {
        bool all = true;
        for (int axis = 0; axis < D; ++axis) {
            all &= min[axis] <= other.max[axis];
            all &= other.min[axis] <= max[axis];
        }
        return all;
    }
    double distanceSquaredTo(const Vector<D>& point) const {
        const Vector<D> gap = point - glm::max(min, glm::min(point, max));
        return glm::dot(gap, gap);
    }

    bool operator==(const Bounds&) const = default;
};

/// A line segment or, if `radius` is above 0, a swept sphere.
template <int D>
struct Segment {
    Vector<D> from{0};
    Vector<D> to{0};
    double radius = 0;

    Vector<D> at(double share) const { return from + (to - from) * share; }
};

template <int D>
double largestOf(const Vector<D>& vector) {
    return std::max({vector[0], vector[1], vector[D - 1]});
}

/// Returns the penetration depth of two shapes whose centres are `offset` apart. A negative result
/// is the width of the gap between them.
template <int D>
inline double overlapOf(const Shape<D>& a, const Shape<D>& b, const Vector<D>& offset) {
    if (a.half + b.half == Vector<D>(0)) {
        return a.radius + b.radius - glm::length(offset);
    }
    const Vector<D> gap = glm::abs(offset) - (a.half + b.half);
    return a.radius + b.radius - glm::length(glm::max(gap, 0.0)) - std::min(largestOf(gap), 0.0);
}

/// Returns the distance from `inner` to the surface of `outer`, which is a sphere or a box. The
/// result is negative if `inner` protrudes.
template <int D>
double clearanceIn(const Shape<D>& outer, const Shape<D>& inner, const Vector<D>& offset) {
    const Vector<D> farthest = glm::abs(offset) + inner.half;
    return outer.isRound() ? outer.radius - glm::length(farthest) - inner.radius
                           : -largestOf(farthest - outer.half) - inner.radius;
}

/// Returns the fraction of its length at which a segment first touches a shape, or 0 if it starts
/// inside.
template <int D>
std::optional<double> firstTouch(const Segment<D>& segment, const Vector<D>& center,
                                 const Shape<D>& shape);

/// Returns the fractions of its length between which a segment may touch something in `bounds`.
template <int D>
std::optional<std::pair<double, double>> spanWithin(const Segment<D>& segment,
                                                    const Bounds<D>& bounds);

} // namespace shoal::spatial
