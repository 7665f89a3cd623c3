#include "spatial/shapes.h"

#include <glm/vector_relational.hpp>

#include <array>

namespace shoal::spatial {
namespace {

/// The shares between which from + t·way is within `low` and `high` on every axis.
template <int D>
std::optional<std::pair<double, double>> slabs(const Vector<D>& from, const Vector<D>& way,
                                               const Vector<D>& low, const Vector<D>& high) {
    double enter = 0;
    double leave = 1;
    for (int axis = 0; axis < D; ++axis) {
        if (way[axis] != 0) {
            const double a = (low[axis] - from[axis]) / way[axis];
            const double b = (high[axis] - from[axis]) / way[axis];
            enter = std::max(enter, std::min(a, b));
            leave = std::min(leave, std::max(a, b));
        } else if (from[axis] < low[axis] || from[axis] > high[axis]) {
            return std::nullopt;
        }
    }
    return enter <= leave ? std::optional(std::pair(enter, leave)) : std::nullopt;
}

/// The least t in [first, last] at which |from + t·way| ≤ radius.
template <int D>
std::optional<double> reachesBall(const Vector<D>& from, const Vector<D>& way, double radius,
                                  double first, double last) {
    if (glm::length(from + way * first) <= radius) {
        return first;
    }
    const double speedSquared = glm::dot(way, way);
    if (speedSquared == 0) {
        return std::nullopt;
    }
    // From the point of closest approach, which keeps its digits when the ball is small and far.
    const double closest = -glm::dot(from, way) / speedSquared;
    const Vector<D> miss = from + way * closest;
    const double room = radius * radius - glm::dot(miss, miss);
    if (room < 0 || closest < first) {
        return std::nullopt;
    }
    const double share = std::max(first, closest - std::sqrt(room / speedSquared));
    return share <= last ? std::optional(share) : std::nullopt;
}

} // namespace

template <int D>
std::optional<double> firstTouch(const Segment<D>& segment, const Vector<D>& center,
                                 const Shape<D>& shape) {
    const Vector<D> from = segment.from - center;
    const Vector<D> way = segment.to - segment.from;
    const double radius = shape.radius + segment.radius;
    if (shape.isRound()) {
        return reachesBall(from, way, radius, 0, 1);
    }
    if (radius == 0) {
        const auto span = slabs(from, way, -shape.half, shape.half);
        return span ? std::optional(span->first) : std::nullopt;
    }
    // Between its crossings of the box's planes, the offset from the box changes linearly.
    std::array<double, 2 * D + 2> shares{0, 1};
    for (int plane = 0; plane < 2 * D; ++plane) {
        const int axis = plane / 2;
        const double side = plane % 2 == 0 ? -shape.half[axis] : shape.half[axis];
        shares[plane + 2] =
            way[axis] == 0 ? 1 : std::clamp((side - from[axis]) / way[axis], 0.0, 1.0);
    }
    std::ranges::stable_sort(shares);
    for (std::size_t i = 1; i < shares.size(); ++i) {
        const Vector<D> middle = from + way * ((shares[i - 1] + shares[i]) / 2);
        const Vector<D> nearest = glm::clamp(middle, -shape.half, shape.half);
        const Vector<D> outside(glm::notEqual(middle, nearest));
        if (const auto share = reachesBall((from - nearest) * outside, way * outside, radius,
                                           shares[i - 1], shares[i])) {
            return share;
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
