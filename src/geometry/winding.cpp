#include "geometry/winding.h"

#include "core/math.h"

#include <numbers>

namespace shoal {
namespace {

/// A cluster counts as distant beyond this many times its radius.
constexpr double farRadii = 2.5;

/// The formula of Van Oosterom and Strackee: tan(Ω/2) = a·(b×c) / (abc + (a·b)c + (b·c)a + (c·a)b).
double solidAngle(const Triangle& triangle, const Vec3& point) {
    const Vec3 a = direction(triangle[0] - point);
    const Vec3 b = direction(triangle[1] - point);
    const Vec3 c = direction(triangle[2] - point);
    return 2 * math::atan2(glm::dot(a, glm::cross(b, c)),
                           1 + glm::dot(a, b) + glm::dot(b, c) + glm::dot(c, a));
}

} // namespace

double windingNumber(const TriangleClusters& mesh, const Vec3& point) {
    double angle = 0;
    mesh.walk(
        [&](const TriangleClusters::Cluster& cluster) {
            const Vec3 offset = cluster.center - point;
            const double distance = glm::length(offset);
            const bool isFar = distance > farRadii * cluster.radius;
            angle += isFar ? glm::dot(offset, cluster.area) / (distance * distance * distance) : 0;
            return !isFar;
        },
        [&](const Triangle& triangle) {
            angle += solidAngle(triangle, point);
            return false;
        });
    return angle / (4 * std::numbers::pi);
}

} // namespace shoal
