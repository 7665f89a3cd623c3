#include "geometry/skin.h"

#include "core/math.h"

#include <numbers>
#include <numeric>

namespace shoal {
namespace {

constexpr double creaseCosine = 0.766;
/// Normals are not smoothed at a vertex with more triangles than this, because the cost is
/// quadratic.
constexpr std::uint32_t maxSmoothedValence = 64;
constexpr int sectors = 48;

/// Returns the surface of revolution around the y axis of a profile of (radius, y) points, which
/// are given from the bottom up.
TriangleMesh revolved(const std::vector<Vec2>& profile) {
    const auto at = [&](std::size_t level, int sector) {
        const double angle = 2 * std::numbers::pi * (sector % sectors) / sectors;
        const Vec2& point = profile[level];
        return glm::vec3(point.x * math::cos(angle), point.y, -point.x * math::sin(angle));
    };
    std::vector<glm::vec3> corners;
    for (std::size_t level = 0; level + 1 < profile.size(); ++level) {
        for (int sector = 0; sector < sectors; ++sector) {
            corners.insert(corners.end(),
                           {at(level, sector), at(level, sector + 1), at(level + 1, sector + 1),
                            at(level, sector), at(level + 1, sector + 1), at(level + 1, sector)});
        }
    }
    return welded(corners);
}

} // namespace

std::optional<Skin::RayHit> Skin::firstHit(const Vec3& origin, const Vec3& along,
                                           const std::function<bool(const RayHit&)>& counts) const {
    std::optional<RayHit> first;
    for (std::size_t i = 0; i < corners.size(); i += 3) {
        const Triangle triangle{corners[i].position, corners[i + 1].position,
                                corners[i + 2].position};
        if (const std::optional<double> t = crossingOf(triangle, origin, along);
            t && (!first || *t < first->t) && counts({*t, areaVector(triangle)})) {
            first = {*t, areaVector(triangle)};
        }
    }
    return first;
}

Skin skinOf(const TriangleMesh& mesh) {
    // A counting sort lists the triangles around each vertex.
    std::vector<std::uint32_t> starts(mesh.vertices.size() + 2);
    std::vector<Vec3> normals;
    for (std::size_t index = 0; index < mesh.triangles.size(); ++index) {
        normals.push_back(direction(areaVector(mesh.triangle(index))));
        for (const std::uint32_t vertex : mesh.triangles[index]) {
            ++starts[vertex + 2];
        }
    }
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    std::vector<std::uint32_t> adjacent(3 * mesh.triangles.size());
    for (std::uint32_t index = 0; index < mesh.triangles.size(); ++index) {
        for (const std::uint32_t vertex : mesh.triangles[index]) {
            adjacent[starts[vertex + 1]++] = index;
        }
    }

    Skin skin{.bounds = mesh.bounds()};
    skin.corners.reserve(adjacent.size());
    for (std::size_t index = 0; index < mesh.triangles.size(); ++index) {
        for (const std::uint32_t vertex : mesh.triangles[index]) {
            Vec3 sum(0);
            const bool smoothed = starts[vertex + 1] - starts[vertex] <= maxSmoothedValence;
            for (std::uint32_t i = starts[vertex]; smoothed && i < starts[vertex + 1]; ++i) {
                if (glm::dot(normals[adjacent[i]], normals[index]) > creaseCosine) {
                    sum += normals[adjacent[i]];
                }
            }
            skin.corners.push_back({mesh.vertices[vertex], direction(sum, normals[index])});
        }
    }
    return skin;
}

TriangleMesh cubeMesh() {
    std::vector<glm::vec3> corners;
    for (int axis = 0; axis < 3; ++axis) {
        for (const float side : {-1.0F, 1.0F}) {
            for (const int corner : {0, 1, 3, 0, 3, 2}) {
                glm::vec3& point = corners.emplace_back(side);
                point[(axis + 1) % 3] = corner & 1 ? side : -side;
                point[(axis + 2) % 3] = corner & 2 ? 1 : -1;
            }
        }
    }
    return welded(corners);
}

TriangleMesh wedgeMesh() {
    // These are the foot, the heel and the top, at the front and then at the back.
    const std::array<glm::vec3, 6> points{
        {{-1, -1, 1}, {1, -1, 1}, {1, 1, 1}, {-1, -1, -1}, {1, -1, -1}, {1, 1, -1}}};
    std::vector<glm::vec3> corners;
    for (const std::size_t point :
         {0, 1, 2, 3, 5, 4, 0, 3, 4, 0, 4, 1, 1, 4, 5, 1, 5, 2, 0, 2, 5, 0, 5, 3}) {
        corners.push_back(points[point]);
    }
    return welded(corners);
}

TriangleMesh capsuleMesh(double halfHeight) {
    constexpr int rings = sectors / 4;
    std::vector<Vec2> profile;
    for (const int half : {-1, 1}) {
        for (int ring = 0; ring <= rings; ++ring) {
            const double fromPole = std::numbers::pi / 2 * (half < 0 ? ring : rings - ring) / rings;
            profile.emplace_back(math::sin(fromPole), half * (halfHeight + math::cos(fromPole)));
        }
    }
    return revolved(profile);
}

TriangleMesh cylinderMesh() {
    return revolved({{0, -1}, {1, -1}, {1, 1}, {0, 1}});
}

} // namespace shoal
