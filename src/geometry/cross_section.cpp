#include "geometry/cross_section.h"

#include <algorithm>
#include <set>

namespace shoal {
namespace {

std::vector<Edge> boundaryEdgesOf(const TriangleMesh& mesh) {
    std::set<std::pair<std::uint32_t, std::uint32_t>> sides;
    for (std::size_t index = 0; index < mesh.triangles.size(); ++index) {
        auto corners = mesh.triangles[index];
        if (areaVector(mesh.triangle(index)).z < 0) {
            std::swap(corners[0], corners[1]);
        }
        for (std::size_t i = 0; i < 3; ++i) {
            sides.emplace(corners[i], corners[(i + 1) % 3]);
        }
    }
    std::vector<Edge> edges;
    for (const auto& [from, to] : sides) {
        if (!sides.contains({to, from})) {
            edges.push_back({Vec2(mesh.vertices[from]), Vec2(mesh.vertices[to])});
        }
    }
    return edges;
}

std::vector<Edge> cutAt(const TriangleMesh& mesh, double z) {
    std::vector<Edge> edges;
    for (std::size_t index = 0; index < mesh.triangles.size(); ++index) {
        const Triangle triangle = mesh.triangle(index);
        Edge edge{};
        for (std::size_t i = 0; i < 3; ++i) {
            const Vec3& from = triangle[i];
            const Vec3& to = triangle[(i + 1) % 3];
            if (const bool rises = to.z > z; rises != (from.z > z)) {
                // Always interpolate upwards, so that two triangles get the same point on a shared
                // edge.
                const Vec3& low = rises ? from : to;
                const Vec3& high = rises ? to : from;
                edge[rises ? 1 : 0] = low + (high - low) * ((z - low.z) / (high.z - low.z));
            }
        }
        if (glm::vec2(edge[0]) != glm::vec2(edge[1])) {
            edges.push_back(edge);
        }
    }
    return edges;
}

} // namespace

std::vector<Edge> crossSection(const TriangleMesh& mesh) {
    const Box bounds = mesh.bounds();
    const double thin = 1e-6 * glm::length(bounds.size());
    if (bounds.size().z <= thin) {
        return boundaryEdgesOf(mesh);
    }
    return cutAt(mesh, bounds.min.z < -thin && bounds.max.z > thin ? 0 : bounds.center().z);
}

TriangleMesh extruded(const std::vector<Edge>& edges) {
    double size = 0;
    for (const Edge& edge : edges) {
        size = std::max(size,
                        glm::distance(edge[1], edges.front()[0]) + glm::distance(edge[0], edge[1]));
    }
    const double depth = 8 * size;
    std::vector<glm::vec3> corners;
    for (const auto& [from, to] : edges) {
        corners.insert(corners.end(), {Vec3(from, -depth), Vec3(to, -depth), Vec3(to, depth),
                                       Vec3(from, -depth), Vec3(to, depth), Vec3(from, depth)});
    }
    return welded(corners);
}

} // namespace shoal
