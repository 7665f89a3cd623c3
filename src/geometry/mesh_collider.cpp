#include "geometry/mesh_collider.h"

#include "geometry/convex_pieces.h"
#include "geometry/segment.h"
#include "geometry/winding.h"

#include <cmath>

namespace shoal {
namespace {

/// Beside an open sheet the winding number comes up to a half.
constexpr double insideWinding = 0.6;
/// How far floats may put the vertices of a flat part off its plane, as a share of their size.
constexpr double vertexRounding = 2e-7;

struct NearTriangle {
    SeparatingPlane plane;
    std::uint32_t order;
    /// From the point that asks.
    Triangle corners;

    double heightAlong(const Vec3& normal) const {
        return std::max({glm::dot(corners[0], normal), glm::dot(corners[1], normal),
                         glm::dot(corners[2], normal)});
    }
};

double grainOf(const TriangleMesh& mesh) {
    std::vector<double> edges;
    for (std::size_t i = 0; i < mesh.triangles.size(); ++i) {
        const auto [a, b, c] = mesh.triangle(i);
        edges.push_back(std::min({glm::distance(a, b), glm::distance(b, c), glm::distance(c, a)}));
    }
    const auto median = edges.begin() + std::ssize(edges) / 2;
    std::ranges::nth_element(edges, median);
    return *median;
}

} // namespace

MeshCollider::MeshCollider(TriangleMesh mesh)
    : m_mesh(std::move(mesh)), m_bounds(m_mesh.bounds()), m_grain(grainOf(m_mesh)), m_tree(m_mesh),
      m_clusters(m_mesh) {}

double MeshCollider::separatingPlanes(const Vec3& point, double radius, double range,
                                      std::vector<SeparatingPlane>& found) const {
    // Far from the mesh only the nearest triangle is wanted, and close to it all within this.
    const double close = radius + std::max(radius / 4, m_grain / 2);
    thread_local std::vector<NearTriangle> near;
    near.clear();
    double limit = range;
    const auto consider = [&](std::uint32_t index) {
        Triangle corners = m_mesh.triangle(index);
        for (Vec3& corner : corners) {
            corner -= point;
        }
        const Vec3 away = -nearestPoint(corners, Vec3(0));
        if (const double distance = glm::length(away); distance <= limit) {
            const Vec3 normal =
                distance > 1e-9 * m_grain ? away / distance : direction(areaVector(corners));
            near.push_back({{normal, distance}, index, corners});
            limit = std::min(limit, std::max(distance, close));
        }
        return limit;
    };
    m_tree.search(point, range, std::cref(consider));
    std::erase_if(near, [&](const NearTriangle& each) { return each.plane.distance > limit; });
    const double rounding = vertexRounding * (glm::length(point) + m_grain);
    addExposedPlanes(std::span(near), std::min(rounding, radius / 100), found);
    return limit;
}

bool MeshCollider::clears(const Vec3& from, const Vec3& to, double radius) const {
    const Segment way(from, to);
    return !m_clusters.walk(
        [&](const TriangleClusters::Cluster& cluster) {
            const double reach = cluster.radius + radius;
            return way.distanceSquared(cluster.center) <= reach * reach;
        },
        [&](const Triangle& triangle) { return way.comesWithin(radius, triangle); });
}

bool MeshCollider::contains(const Vec3& point) const {
    return m_bounds.contains(point) && std::abs(windingNumber(m_clusters, point)) > insideWinding;
}

} // namespace shoal
