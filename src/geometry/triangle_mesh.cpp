#include "geometry/triangle_mesh.h"

#include "core/hash.h"

#include <algorithm>
#include <limits>
#include <unordered_map>

namespace shoal {

Box TriangleMesh::bounds() const {
    Box box = vertices.empty() ? Box() : Box::around(vertices.front(), 0);
    for (const glm::vec3& vertex : vertices) {
        box = box.merged({vertex, vertex});
    }
    return box;
}

void TriangleMesh::flip() {
    for (auto& corners : triangles) {
        std::swap(corners[1], corners[2]);
    }
}

/// The nearest point is the projection onto the triangle's plane, unless that falls outside an
/// edge. In that case it lies on one of those edges.
Vec3 nearestPoint(const Triangle& triangle, const Vec3& point) {
    const Vec3 normal = areaVector(triangle);
    Vec3 nearest =
        point - normal * (glm::dot(point - triangle[0], normal) / glm::dot(normal, normal));
    double leastSquared = std::numeric_limits<double>::infinity();
    for (std::size_t i = 0; i < 3; ++i) {
        const Vec3 edge = triangle[(i + 1) % 3] - triangle[i];
        const Vec3 offset = point - triangle[i];
        if (glm::dot(glm::cross(edge, offset), normal) < 0) {
            const Vec3 along =
                edge * std::clamp(glm::dot(offset, edge) / glm::dot(edge, edge), 0.0, 1.0);
            if (const double squared = lengthSquared(offset - along); squared < leastSquared) {
                leastSquared = squared;
                nearest = triangle[i] + along;
            }
        }
    }
    return nearest;
}

/// This is the Möller–Trumbore test. Its tolerance keeps a line from slipping through between two
/// triangles that share an edge.
std::optional<double> crossingOf(const Triangle& triangle, const Vec3& origin, const Vec3& along) {
    constexpr double tolerance = 1e-9;
    const Vec3 side = triangle[1] - triangle[0];
    const Vec3 otherSide = triangle[2] - triangle[0];
    const Vec3 across = glm::cross(along, otherSide);
    const Vec3 lever = glm::cross(origin - triangle[0], side);
    const Vec3 uvt = Vec3(glm::dot(origin - triangle[0], across), glm::dot(along, lever),
                          glm::dot(otherSide, lever)) /
                     glm::dot(side, across);
    return uvt.x >= -tolerance && uvt.y >= -tolerance && uvt.x + uvt.y <= 1 + tolerance
               ? std::optional(uvt.z)
               : std::nullopt;
}

TriangleMesh welded(const std::vector<glm::vec3>& corners) {
    const auto hashOf = [](const glm::vec3& vertex) {
        Hasher hasher;
        hasher.add(Vec3(vertex));
        return hasher.value();
    };
    std::unordered_map<glm::vec3, std::uint32_t, decltype(hashOf)> indices(corners.size() / 4);
    TriangleMesh mesh;
    const auto indexOf = [&](const glm::vec3& vertex) {
        const auto [place, isNew] = indices.emplace(vertex, std::uint32_t(mesh.vertices.size()));
        if (isNew) {
            mesh.vertices.push_back(vertex);
        }
        return place->second;
    };
    for (std::size_t i = 0; i + 2 < corners.size(); i += 3) {
        if (lengthSquared(areaVector({corners[i], corners[i + 1], corners[i + 2]})) > 0) {
            mesh.triangles.push_back(
                {indexOf(corners[i]), indexOf(corners[i + 1]), indexOf(corners[i + 2])});
        }
    }
    return mesh;
}

} // namespace shoal
