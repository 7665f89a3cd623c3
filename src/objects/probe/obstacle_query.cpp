#include "objects/probe/obstacle_query.h"

namespace shoal {

ObstacleQuery::ObstacleQuery(const Obstacle& obstacle, const Environment& environment)
    : m_alone({obstacle}, environment, 0), m_dimensions(environment.dimensions) {}

std::array<Vec3, 8> ObstacleQuery::corners() const {
    const Obstacle& obstacle = m_alone.all().front();
    std::array<Vec3, 8> points{};
    for (int index = 0; Vec3 & point : points) {
        point = obstacle.placement.toWorld(obstacle.collider->bounds().corner(index++) *
                                           obstacle.scale);
        point.z = m_dimensions == 2 ? 0 : point.z;
    }
    return points;
}

Box ObstacleQuery::bounds() const {
    const std::array<Vec3, 8> points = corners();
    Box box = Box::around(points.front(), 0);
    for (const Vec3& point : points) {
        box = box.merged({point, point});
    }
    return box;
}

bool ObstacleQuery::meetsSphere(const Vec3& center, double radius) const {
    return m_alone.clearanceAt(center, radius, 0, 0) < 0 || m_alone.contain(center, 0);
}

bool ObstacleQuery::meetsBox(const Placement& placement, const Vec3& half) const {
    constexpr double finestShare = 0.02;
    return meetsPart(placement, {-half, half}, finestShare * glm::length(half));
}

/// Halves the part until the sphere round it misses the obstacle, or the sphere within it meets it.
bool ObstacleQuery::meetsPart(const Placement& placement, const Box& part, double finest) const {
    const Vec3 center = placement.toWorld(part.center());
    const Vec3 half = part.size() / 2.0;
    if (!meetsSphere(center, glm::length(half))) {
        return false;
    }
    const double inner = std::min({half.x, half.y, m_dimensions == 2 ? half.x : half.z});
    if (glm::length(half) <= finest || meetsSphere(center, inner)) {
        return true;
    }
    const int axis = half.x >= std::max(half.y, half.z) ? 0 : half.y >= half.z ? 1 : 2;
    Box low = part;
    Box high = part;
    low.max[axis] = high.min[axis] = part.center()[axis];
    return meetsPart(placement, low, finest) || meetsPart(placement, high, finest);
}

bool ObstacleQuery::meetsRay(const Vec3& from, const Vec3& to, double radius) const {
    return meetsSphere(from, radius) || !m_alone.clear(from, to, radius);
}

} // namespace shoal
