#pragma once

#include "physics/acceleration_field.h"
#include "physics/impact_log.h"
#include "physics/obstacles.h"

namespace shoal {

/// Sources of force and obstacles move in straight lines for one interval, so a frame is cut into
/// intervals of at most and at least these lengths, in seconds.
inline constexpr double longestIntervalSeconds = 1.0 / 60;
inline constexpr double shortestIntervalSeconds = longestIntervalSeconds / 1024;

/// A span of time, in seconds from frame 0.
struct Interval {
    double begin = 0;
    double end = 0;

    double seconds() const { return end - begin; }
};

/// The forces and the obstacles that the objects of a world declare for one interval.
struct Influences {
    std::vector<Force> forces;
    std::vector<Obstacle> obstacles;
    /// How long all of them really do move in straight lines, in seconds. An object lowers this if
    /// its path turns within the interval, which is then cut there.
    double straightSeconds = std::numeric_limits<double>::infinity();
    /// Whether they are wanted only for a picture or a metric, which no formula may then fail.
    bool isPreview = false;
    /// Where the solvers note impacts. It is null if nobody wants them.
    ImpactLog* impactLog = nullptr;
};

/// All that bodies meet in one interval, other than each other: walls, obstacles and forces. It is
/// immutable, and safe to query from many threads. Times are in seconds from its beginning.
class Surroundings {
public:
    Surroundings(const Environment& environment, Influences influences, double begin,
                 double seconds);

    const Environment& environment() const { return m_environment; }
    const Obstacles& obstacles() const { return *m_obstacles; }
    std::span<const Force> forces() const { return *m_forces; }
    ImpactLog* impactLog() const { return m_impactLog; }
    /// Returns the interval's beginning, in seconds from frame 0.
    double begin() const { return m_begin; }
    double seconds() const { return m_seconds; }

    /// Returns the surroundings as the nodes of spring meshes and cloths meet them. A spring cannot
    /// span the edge of a wrapped world, so for nodes that edge is a wall.
    const Surroundings& forNodes() const { return m_walled ? *m_walled : *this; }

    /// Returns a copy that has some more obstacles.
    Surroundings with(std::vector<Obstacle> more) const;

    /// Whether there is no force but gravity, and no obstacle moves.
    bool isSteady() const { return m_forces->empty() && m_obstacles->areStill(); }

    /// Returns the field that acts on an object's bodies, which are spheres. It must not outlive
    /// the surroundings.
    AccelerationField fieldOn(std::optional<std::uint32_t> owner, double mass,
                              double radius) const {
        return {m_environment, *m_forces, m_begin, owner, mass, radius};
    }

    /// Returns the same without gravity, and with only the forces that act on agents.
    AccelerationField namedForcesOn(std::uint32_t owner, double mass, double radius) const {
        return {m_environment,
                *m_forces,
                m_begin,
                owner,
                mass,
                radius,
                AccelerationField::Scope::Named};
    }

    /// Returns true only if no wall or obstacle comes within `reach` of the point.
    bool isClear(const Vec3& point, double reach) const {
        const Vec3 low = point - reach;
        const Vec3 high = point + reach;
        return low.x > m_walls.min.x && low.y > m_walls.min.y && low.z > m_walls.min.z &&
               high.x < m_walls.max.x && high.y < m_walls.max.y && high.z < m_walls.max.z &&
               (!m_hasObstacles || !m_obstacles->mayBeNear(point, reach));
    }

    bool isClear(const Box& box) const {
        return m_walls.contains(box.min) && m_walls.contains(box.max) && !m_obstacles->mayMeet(box);
    }

    /// Replaces `planes` with those that the body could meet, walls last. Two opposite walls that
    /// are too close together for the body are left out.
    ValidRange findContactPlanes(const ContactQuery& query,
                                 std::vector<ContactPlane>& planes) const;

    /// Whether a body is in contact with a wall or an obstacle.
    bool touches(const Vec3& center, double radius, double time) const;
    bool overlapsObstacle(const Vec3& center, double radius, double time) const;
    /// Returns the centre itself if the body overlaps no obstacle there. Otherwise returns a place
    /// nearby where it does not, if there is one.
    Vec3 outsideObstacles(const Vec3& center, double radius, double time) const;

private:
    void raiseWalls();

    Environment m_environment;
    /// The box of the walls, which is infinite along an axis that has none.
    Box m_walls;
    std::shared_ptr<const std::vector<Force>> m_forces;
    std::shared_ptr<const Obstacles> m_obstacles;
    bool m_hasObstacles;
    double m_begin;
    double m_seconds;
    ImpactLog* m_impactLog;
    /// Only a wrapped world has this second view of itself.
    std::shared_ptr<const Surroundings> m_walled;
};

} // namespace shoal
