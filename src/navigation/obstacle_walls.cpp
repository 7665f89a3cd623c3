#include "navigation/obstacle_walls.h"

namespace shoal {
namespace {

constexpr double mostSpheres = 8;
/// A surface is a floor or a ceiling if the level part of its normal is shorter than this.
constexpr double leastLevelPart = 0.05;
/// What is within this share of the radius of the ground is flush with it.
constexpr double flushShare = 0.02;

} // namespace

ObstacleWalls::ObstacleWalls(const Obstacles& obstacles, const BodySize& body, int dimensions)
    : m_obstacles(obstacles), m_body(body), m_dimensions(dimensions) {
    if (dimensions == 3 && body.height > 2 * body.radius) {
        m_spheres = int(std::min(std::ceil(body.height / (2 * body.radius)), mostSpheres));
        m_spacing = (body.height - 2 * body.radius) / (m_spheres - 1);
    }
}

bool ObstacleWalls::mayBeNear(const Foothold& foothold, double reach) const {
    const Vec3 margin(m_body.radius + reach, m_body.radius + (m_dimensions == 2 ? reach : 0),
                      m_body.radius + reach);
    return !m_obstacles.empty() &&
           m_obstacles.mayMeet({sphereAt(foothold.place, foothold.height, 0) - margin,
                                sphereAt(foothold.place, foothold.height, m_spheres - 1) + margin});
}

bool ObstacleWalls::addWalls(const Foothold& foothold, double reach, double time,
                             NearWalls& walls) const {
    if (!mayBeNear(foothold, reach)) {
        return true;
    }
    const double radius = m_body.radius;
    const double between = m_dimensions == 2 ? 0 : std::max(m_spacing / 2, radius);
    const double travel = glm::length(Vec2(radius + reach, between)) - radius;
    const double flush = flushShare * radius;
    thread_local std::vector<ContactPlane> planes;
    bool canLeave = true;
    for (int index = 0; index < m_spheres; ++index) {
        const Vec3 center = sphereAt(foothold.place, foothold.height, index);
        planes.clear();
        m_obstacles.addExposedPlanes({center, radius, travel, time}, planes);
        for (const ContactPlane& plane : planes) {
            const double distance = plane.gap + radius;
            const Vec2 level = toPlan(plane.normal, m_dimensions);
            const double levelPart = glm::length(level);
            const double aboveGround = center.y - plane.normal.y * distance - foothold.height;
            const bool isBeside = m_dimensions == 2 || distance < 0 ||
                                  (aboveGround > -flush && aboveGround < m_body.height);
            if (isBeside && levelPart < leastLevelPart) {
                canLeave = canLeave && distance >= 0 && aboveGround < flush;
            } else if (const double gap = distance * levelPart - radius; isBeside && gap < reach) {
                walls.add(level / levelPart, gap);
            }
        }
    }
    return canLeave;
}

bool ObstacleWalls::contain(const Foothold& foothold) const {
    return m_obstacles.contain(sphereAt(foothold.place, foothold.height, m_spheres / 2), 0);
}

bool ObstacleWalls::clear(const Foothold& from, Vec2 to, double radiusShare) const {
    for (int index = 0; index < m_spheres; ++index) {
        if (!m_obstacles.clear(sphereAt(from.place, from.height, index),
                               sphereAt(to, from.height, index), radiusShare * m_body.radius)) {
            return false;
        }
    }
    return true;
}

} // namespace shoal
