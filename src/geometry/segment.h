#pragma once

#include "geometry/triangle_mesh.h"

#include <algorithm>

namespace shoal {

/// A line segment, prepared for distance queries. Its two ends may coincide.
class Segment {
public:
    Segment(const Vec3& from, const Vec3& to)
        : m_from(from), m_delta(to - from),
          m_inverseLengthSquared(lengthSquared(m_delta) > 0 ? 1 / lengthSquared(m_delta) : 0) {}

    double distanceSquared(const Vec3& point) const {
        const Vec3 offset = point - m_from;
        return lengthSquared(
            offset -
            m_delta * std::clamp(glm::dot(offset, m_delta) * m_inverseLengthSquared, 0.0, 1.0));
    }

    /// Returns whether the segment comes within `distance` of a triangle, which must not be
    /// degenerate.
    bool comesWithin(double distance, const Triangle& triangle) const;

private:
    double distanceSquared(const Vec3& a, const Vec3& b) const;

    Vec3 m_from;
    Vec3 m_delta;
    double m_inverseLengthSquared;
};

} // namespace shoal
