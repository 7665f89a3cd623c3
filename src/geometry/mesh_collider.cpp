#include "geometry/mesh_collider.h"

#include "geometry/convex_pieces.h"
#include "geometry/segment.h"
#include "geometry/winding.h"

#include <cmath>
#include <utility>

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

/// Returns one of a mesh's triangles, unless it is further than `limit` from the point.
inline std::optional<NearTriangle> triangleNear(const TriangleMesh& mesh, std::uint32_t index,
                                                const Vec3& point, double limit, double grain) {
    Triangle corners = mesh.triangle(index);
    for (Vec3& corner : corners) {
        corner -= point;
    }
    // Embree offers all the triangles of a leaf, and their own boxes rule most of them out.
    const Vec3 low = glm::min(glm::min(corners[0], corners[1]), corners[2]);
    const Vec3 high = glm::max(glm::max(corners[0], corners[1]), corners[2]);
    if (lengthSquared(glm::max(glm::max(low, -high), 0.0)) > limit * limit * (1 + 1e-6)) {
        return std::nullopt;
    }
    const Vec3 away = -nearestPoint(corners, Vec3(0));
    const double distance = glm::length(away);
    if (distance <= limit) {
        const Vec3 normal =
            distance > 1e-9 * grain ? away / distance : direction(areaVector(corners));
        return NearTriangle{{normal, distance}, index, corners};
    }
    return std::nullopt;
}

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
        if (const auto triangle = triangleNear(m_mesh, index, point, limit, m_grain)) {
            near.push_back(*triangle);
            limit = std::min(limit, std::max(triangle->plane.distance, close));
        }
        return limit;
    };
    m_tree.search(point, range, std::cref(consider));
    std::erase_if(near, [&](const NearTriangle& each) { return each.plane.distance > limit; });
    const double rounding = vertexRounding * (glm::length(point) + m_grain);
    addExposedPlanes(std::span(near), std::min(rounding, radius / 100), found);
    return limit;
}

SeparatingPlane MeshCollider::firstPlane(const Vec3& point, double /*radius*/, double range) const {
    NearTriangle first{{Vec3(0), range}, ~std::uint32_t{0}, {}};
    const auto consider = [&](std::uint32_t index) {
        const std::optional<NearTriangle> near =
            triangleNear(m_mesh, index, point, first.plane.distance, m_grain);
        if (near && (near->plane.distance < first.plane.distance || index < first.order)) {
            first = *near;
        }
        return first.plane.distance;
    };
    m_tree.search(point, range, std::cref(consider));
    return first.plane;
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

auto MeshCollider::firstHit(const Vec3& origin, const Vec3& along) const -> std::optional<FaceHit> {
    FaceHit first{std::numeric_limits<double>::infinity(), false};
    m_clusters.walk(
        [&](const TriangleClusters::Cluster& cluster) {
            const Vec3 offset = cluster.center - origin;
            const double t = std::clamp(glm::dot(offset, along), 0.0, first.distance);
            return lengthSquared(offset - along * t) <= cluster.radius * cluster.radius * 1.001;
        },
        [&](const Triangle& triangle) {
            if (const std::optional<double> t = crossingOf(triangle, origin, along);
                t && *t >= 0 && *t <= first.distance) {
                // Of the two sides of a double-sided face, the front counts.
                const bool isFront = glm::dot(areaVector(triangle), along) < 0;
                first = {*t, isFront || (*t == first.distance && first.isFront)};
            }
            return false;
        });
    return std::isfinite(first.distance) ? std::optional(first) : std::nullopt;
}

/// Rays are cast forwards and backwards from faces that are spread evenly over the surface. From a
/// solid, every backward ray meets another face, and only some forward rays do. From a level it is
/// the other way round, even if it has open sides or no roof.
bool MeshCollider::facesInwards() const {
    constexpr double rays = 200;
    constexpr double leastLead = 0.15;
    double area = 0;
    for (std::size_t i = 0; i < m_mesh.triangles.size(); ++i) {
        area += glm::length(areaVector(m_mesh.triangle(i)));
    }
    const double offset = 1e-6 * glm::length(m_bounds.size());
    double covered = 0;
    double lead = 0;
    for (std::size_t i = 0; i < m_mesh.triangles.size(); ++i) {
        const Triangle face = m_mesh.triangle(i);
        const double before =
            std::exchange(covered, covered + rays * glm::length(areaVector(face)) / area);
        if (const double weight = std::floor(covered) - std::floor(before); weight > 0) {
            const Vec3 center = (face[0] + face[1] + face[2]) / 3.0;
            const Vec3 normal = direction(areaVector(face));
            const std::optional<FaceHit> ahead = firstHit(center + normal * offset, normal);
            const std::optional<FaceHit> behind = firstHit(center - normal * offset, -normal);
            lead += weight * (int(ahead && ahead->isFront) - int(behind.has_value()));
        }
    }
    return lead > leastLead * rays;
}

} // namespace shoal
