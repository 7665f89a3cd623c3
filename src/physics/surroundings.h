#pragma once

#include "physics/forces.h"
#include "physics/obstacles.h"

namespace shoal {

/// Forces and obstacles move in straight lines for at most this long. A longer frame is cut up.
inline constexpr double longestIntervalSeconds = 1.0 / 60;

/// In seconds from frame 0.
struct Interval {
    double begin = 0;
    double end = 0;

    double seconds() const { return end - begin; }
};

/// What the objects of a world bring to bear on its bodies.
struct Influences {
    std::vector<Force> forces;
    std::vector<Obstacle> obstacles;
};

/// All that bodies meet in an interval, other than each other. It is immutable, and safe to ask
/// from many threads. Times are from the interval's beginning.
class Surroundings {
public:
    Surroundings(const Environment& environment, Influences influences, double begin,
                 double seconds);

    const Environment& environment() const { return m_environment; }
    const Obstacles& obstacles() const { return m_obstacles; }
    double begin() const { return m_begin; }
    double seconds() const { return m_seconds; }

    /// Whether there is no force, and no obstacle moves.
    bool isSteady() const { return m_forces.empty() && m_obstacles.areStill(); }

    /// It refers to these Surroundings.
    AccelerationField fieldOn(std::optional<std::uint32_t> owner, double mass) const {
        return {m_environment, m_forces, m_begin, owner, mass};
    }

    /// The same without gravity, and with only the forces that name the owner.
    AccelerationField namedForcesOn(std::uint32_t owner, double mass) const {
        return {m_environment, m_forces, m_begin, owner, mass, AccelerationField::Scope::Named};
    }

    /// True only if no wall or obstacle comes within `reach` of the point.
    bool isClear(const Vec3& point, double reach) const {
        const Vec3 low = point - reach;
        const Vec3 high = point + reach;
        return low.x > m_walls.min.x && low.y > m_walls.min.y && low.z > m_walls.min.z &&
               high.x < m_walls.max.x && high.y < m_walls.max.y && high.z < m_walls.max.z &&
               (m_obstacles.empty() || !m_obstacles.mayBeNear(point, reach));
    }

    /// Lists what a body could meet if it travels for `travel` in the next `seconds`, walls last.
    /// Two walls that are too close for it are left out.
    ValidRange findContactPlanes(const Vec3& center, double radius, double travel, double time,
                                 double seconds, std::vector<ContactPlane>& touches) const;

    bool overlapsObstacle(const Vec3& center, double radius, double time) const;
    /// The centre itself if the body overlaps no obstacle there, and otherwise a place nearby where
    /// it does not, if there is one.
    Vec3 outsideObstacles(const Vec3& center, double radius, double time) const;

private:
    Environment m_environment;
    /// Endless where there are none.
    Box m_walls;
    std::vector<Force> m_forces;
    Obstacles m_obstacles;
    double m_begin;
    double m_seconds;
};

} // namespace shoal
