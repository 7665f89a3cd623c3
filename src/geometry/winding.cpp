#include "geometry/winding.h"

#include "core/math.h"

#include <numbers>

namespace shoal {
namespace {

/// A cluster counts as distant beyond this many times its radius.
constexpr double farRadii = 2.5;

/// Adds up the solid angles of triangles. Half of each is the argument of a complex number, so the
/// sum is that of their product, and one arctangent serves for all.
class SolidAngleSum {
public:
    /// This is the formula of Van Oosterom and Strackee:
    /// tan(Ω/2) = a·(b×c) / (abc + (a·b)c + (b·c)a + (c·a)b).
    void add(const Triangle& triangle, const Vec3& point) {
        const Vec3 a = triangle[0] - point;
        const Vec3 b = triangle[1] - point;
        const Vec3 c = triangle[2] - point;
        const Vec3 lengths(glm::length(a), glm::length(b), glm::length(c));
        const Vec2 factor(lengths.x * lengths.y * lengths.z + glm::dot(a, b) * lengths.z +
                              glm::dot(b, c) * lengths.x + glm::dot(c, a) * lengths.y,
                          glm::dot(a, glm::cross(b, c)));
        const Vec2 next(m_product.x * factor.x - m_product.y * factor.y,
                        m_product.x * factor.y + m_product.y * factor.x);
        if (const double size = std::abs(next.x) + std::abs(next.y); size > 0) {
            // The product is kept in the upper half-plane, and its half turns are counted.
            const bool hasLeft = next.y < 0 || (next.y == 0 && next.x < 0);
            m_halfTurns += hasLeft ? (factor.y < 0 ? -1 : 1) : 0;
            m_product = next * ((hasLeft ? -1 : 1) / size);
        }
    }

    double total() const {
        return 2 * (m_halfTurns * std::numbers::pi + math::atan2(m_product.y, m_product.x));
    }

private:
    Vec2 m_product{1, 0};
    int m_halfTurns = 0;
};

} // namespace

double windingNumber(const TriangleClusters& mesh, const Vec3& point) {
    double angle = 0;
    SolidAngleSum near;
    mesh.walk(
        [&](const TriangleClusters::Cluster& cluster) {
            const Vec3 offset = cluster.center - point;
            const double distance = glm::length(offset);
            const bool isFar = distance > farRadii * cluster.radius;
            angle += isFar ? glm::dot(offset, cluster.area) / (distance * distance * distance) : 0;
            return !isFar;
        },
        [&](const Triangle& triangle) {
            near.add(triangle, point);
            return false;
        });
    return (angle + near.total()) / (4 * std::numbers::pi);
}

} // namespace shoal
