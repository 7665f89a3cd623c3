#include "spatial/shapes.h"

#include <glm/vector_relational.hpp>

#include <array>

namespace shoal::spatial {
namespace {

/// The slab test: returns the range of t in [0, 1] for which from + t·way lies inside the box from
/// `low` to `high`.
template <int D>
std::optional<std::pair<double, double>> slabs(const Vector<D>& from, const Vector<D>& delta,
                                               const Vector<D>& low, const Vector<D>& high) {
    double enter = 0;
    double leave = 1;
    for (int axis = 0; axis < D; ++axis) {
        if (delta[axis] != 0) {
            const double a = (low[axis] - from[axis]) / delta[axis];
            const double b = (high[axis] - from[axis]) / delta[axis];
            enter = std::max(enter, std::min(a, b));
            leave = std::min(leave, std::max(a, b));
        } else if (from[axis] < low[axis] || from[axis] > high[axis]) {
            return std::nullopt;
        }
    }
    return enter <= leave ? std::optional(std::pair(enter, leave)) : std::nullopt;
}

/// Returns the smallest t in [first, last] for which |from + t·way| ≤ radius.
template <int D>
std::optional<double> firstTouchOfSphere(const Vector<D>& from, const Vector<D>& delta,
                                         double radius, double first, double last) {
    if (glm::length(from + delta * first) <= radius) {
        return first;
    }
    const double speedSquared = glm::dot(delta, delta);
    if (speedSquared == 0) {
        return std::nullopt;
    }
    // Solving from the point of closest approach avoids cancellation for a small, distant sphere.
    const double closest = -glm::dot(from, delta) / speedSquared;
    const Vector<D> miss = from + delta * closest;
    const double halfChordSquared = radius * radius - glm::dot(miss, miss);
    if (halfChordSquared < 0 || closest < first) {
        return std::nullopt;
    }
    const double t = std::max(first, closest - std::sqrt(halfChordSquared / speedSquared));
    return t <= last ? std::optional(t) : std::nullopt;
}

} // namespace

template <int D>
std::optional<double> firstTouch(const Segment<D>& segment, const Vector<D>& center,
                                 const Shape<D>& shape) {
    const Vector<D> from = segment.from - center;
    const Vector<D> delta = segment.to - segment.from;
    const double radius = shape.radius + segment.radius;
    if (shape.isRound()) {
        return firstTouchOfSphere(from, delta, radius, 0, 1);
    }
    if (radius == 0) {
        const auto span = slabs(from, delta, -shape.half, shape.half);
        return span ? std::optional(span->first) : std::nullopt;
    }
    // The segment is cut where it crosses the planes of the box's faces. Within each piece, its
    // offset from the box is linear in t, so the sphere test applies.
    std::array<double, 2 * D + 2> cuts{0, 1};
    for (int plane = 0; plane < 2 * D; ++plane) {
        const int axis = plane / 2;
        const double side = plane % 2 == 0 ? -shape.half[axis] : shape.half[axis];
        cuts[plane + 2] =
            delta[axis] == 0 ? 1 : std::clamp((side - from[axis]) / delta[axis], 0.0, 1.0);
    }
    std::ranges::stable_sort(cuts);
    for (std::size_t i = 1; i < cuts.size(); ++i) {
        const Vector<D> middle = from + delta * ((cuts[i - 1] + cuts[i]) / 2);
        const Vector<D> nearest = glm::clamp(middle, -shape.half, shape.half);
        const Vector<D> outside(glm::notEqual(middle, nearest));
        if (const auto t = firstTouchOfSphere((from - nearest) * outside, delta * outside, radius,
                                              cuts[i - 1], cuts[i])) {
            return t;
        }
    }
    return std::nullopt;
}

template <int D>
std::optional<std::pair<double, double>> spanWithin(const Segment<D>& segment,
                                                    const Bounds<D>& bounds) {
    if (bounds.min[0] > bounds.max[0]) {
        return std::nullopt;
    }
    const double reach =
        segment.radius + 1e-12 * largestOf(glm::abs(segment.from) + glm::abs(segment.to));
    return slabs(segment.from, segment.to - segment.from, bounds.min - reach, bounds.max + reach);
}

template std::optional<double> firstTouch(const Segment<2>&, const Vector<2>&, const Shape<2>&);
template std::optional<double> firstTouch(const Segment<3>&, const Vector<3>&, const Shape<3>&);
template std::optional<std::pair<double, double>> spanWithin(const Segment<2>&, const Bounds<2>&);
template std::optional<std::pair<double, double>> spanWithin(const Segment<3>&, const Bounds<3>&);

} // namespace shoal::spatial
