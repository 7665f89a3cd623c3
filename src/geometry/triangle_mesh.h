#pragma once

#include "core/vectors.h"

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

namespace shoal {

using Triangle = std::array<Vec3, 3>;

/// An indexed triangle mesh, which need not be closed, convex or connected.
struct TriangleMesh {
    std::vector<glm::vec3> vertices;
    std::vector<std::array<std::uint32_t, 3>> triangles;

    Triangle triangle(std::size_t index) const {
        const auto [a, b, c] = triangles[index];
        return {vertices[a], vertices[b], vertices[c]};
    }
    Box bounds() const;
    /// Makes each triangle face the other way.
    void flip();
};

/// Returns the triangle's normal, scaled to the triangle's area.
inline Vec3 areaVector(const Triangle& triangle) {
    return glm::cross(triangle[1] - triangle[0], triangle[2] - triangle[0]) / 2.0;
}

/// Returns the point of a triangle that is nearest to `point`. The triangle must not be degenerate.
Vec3 nearestPoint(const Triangle& triangle, const Vec3& point);

/// Returns the t at which the line `origin` + t × `along` passes through the triangle, if it does.
std::optional<double> crossingOf(const Triangle& triangle, const Vec3& origin, const Vec3& along);

/// Builds an indexed mesh from a list with three corners per triangle. Equal corners are merged
/// into one vertex, and degenerate triangles are dropped.
TriangleMesh welded(const std::vector<glm::vec3>& corners);

} // namespace shoal
