#include "geometry/segment.h"

namespace shoal {

/// Returns the squared distance to the edge a–b. It finds the point of the edge nearest to this
/// segment's infinite line, projects that onto this segment, and measures from there back to the
/// edge.
double Segment::distanceSquared(const Vec3& a, const Vec3& b) const {
    const auto across = [this](const Vec3& vector) {
        return vector - m_delta * (glm::dot(vector, m_delta) * m_inverseLengthSquared);
    };
    const Vec3 edge = across(b - a);
    const double share =
        lengthSquared(edge) > 0 ? -glm::dot(across(a - m_from), edge) / lengthSquared(edge) : 0;
    const Vec3 onEdge = a + (b - a) * std::clamp(share, 0.0, 1.0);
    const double own =
        std::clamp(glm::dot(onEdge - m_from, m_delta) * m_inverseLengthSquared, 0.0, 1.0);
    return Segment(a, b).distanceSquared(m_from + m_delta * own);
}

/// Unless the segment pierces the triangle, the closest approach involves one of the segment's ends
/// or one of the triangle's edges.
bool Segment::comesWithin(double distance, const Triangle& triangle) const {
    const Vec3 low = glm::min(glm::min(triangle[0], triangle[1]), triangle[2]) - m_from;
    const Vec3 high = glm::max(glm::max(triangle[0], triangle[1]), triangle[2]) - m_from;
    const Vec3 gap = glm::max(low - glm::max(m_delta, 0.0), glm::min(m_delta, 0.0) - high);
    if (std::max({gap.x, gap.y, gap.z}) > distance) {
        return false;
    }
    const Vec3 normal = areaVector(triangle);
    const double limit = distance * distance;
    const double first = glm::dot(m_from - triangle[0], normal);
    const double last = first + glm::dot(m_delta, normal);
    const bool crosses = (first > 0) != (last > 0);
    if (!crosses && std::min(first * first, last * last) > limit * lengthSquared(normal)) {
        return false;
    }
    // Separating-axis tests, along the cross products of the segment and each edge, reject most of
    // the remaining triangles.
    for (std::size_t i = 0; i < 3; ++i) {
        const Vec3 axis = glm::cross(m_delta, triangle[(i + 1) % 3] - triangle[i]);
        const double edge = glm::dot(triangle[i] - m_from, axis);
        const double corner = glm::dot(triangle[(i + 2) % 3] - m_from, axis);
        if (edge * corner > 0 &&
            std::min(edge * edge, corner * corner) > limit * lengthSquared(axis)) {
            return false;
        }
    }
    bool pierces = crosses;
    for (std::size_t i = 0; i < 3; ++i) {
        const Vec3& a = triangle[i];
        const Vec3& b = triangle[(i + 1) % 3];
        if (distanceSquared(a, b) <= limit) {
            return true;
        }
        // Two triangles that share an edge get opposite signs here, so the test is watertight.
        pierces =
            pierces && glm::dot(glm::cross(a - m_from, b - m_from), m_delta) * (last - first) >= 0;
    }
    const auto isNear = [&](const Vec3& end) {
        return lengthSquared(nearestPoint(triangle, end) - end) <= limit;
    };
    return pierces || isNear(m_from) || isNear(m_from + m_delta);
}

} // namespace shoal
