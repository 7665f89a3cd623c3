#pragma once

#include "geometry/collider.h"
#include "physics/sphere_index.h"

#include <memory>

namespace shoal {

/// A shape in the world. It moves at a steady velocity, and nothing pushes it back.
struct Obstacle {
    std::shared_ptr<const Collider> collider;
    /// At the beginning of the interval.
    Placement placement;
    double scale = 1;
    Vec3 velocity{0};
    /// Otherwise it is only a surface.
    bool solid = true;
    /// Whether it has a motion, even if it is at rest just now.
    bool hasMotion = false;

    bool operator==(const Obstacle&) const = default;
};

/// A plane that a body cannot pass without touching a wall or an obstacle.
struct ContactPlane {
    Vec3 normal;
    /// From the body's surface; negative if it has sunk in.
    double gap;
    Vec3 velocity;
    /// A wall is the plane itself; an obstacle may curve away from it.
    bool isWall;
    /// Whether it gives way to the body.
    bool isSpring = false;
};

/// How far a list of Touches can be trusted: for as long as the body's own travel, plus `speed`
/// times the time, stays within `distance`.
struct ValidRange {
    double distance;
    double speed = 0;
};

/// The obstacles of a world over `seconds`. Times are from the beginning of those.
class Obstacles {
public:
    Obstacles(std::vector<Obstacle> obstacles, const Environment& environment, double seconds);

    bool empty() const { return m_obstacles.empty(); }
    const std::vector<Obstacle>& all() const { return m_obstacles; }
    bool areStill() const;
    /// False only if none comes within `reach` of the point.
    bool mayBeNear(const Vec3& point, double reach) const;

    /// Adds those that a body could meet if it travels for `travel` in the next `seconds`.
    ValidRange addContactPlanes(const Vec3& center, double radius, double travel, double time,
                                double seconds, std::vector<ContactPlane>& touches) const;
    /// A body could move at least this far in any direction; `range` is the most that it says. It
    /// is negative if the body touches one.
    double clearanceAt(const Vec3& center, double radius, double range, double time) const;
    /// Whether a body that is outside them all could go straight to another place, as they stand at
    /// first.
    bool clear(const Vec3& from, const Vec3& to, double radius) const;
    /// Whether a solid one does.
    bool contain(const Vec3& point, double time) const;

private:
    template <class Visit>
    void forEachNear(const Box& wanted, Visit visit) const;

    std::vector<Obstacle> m_obstacles;
    /// Round all that each passes through.
    std::vector<Box> m_boxes;
    Box m_extent;
    bool m_flat;
    /// Only for many.
    std::optional<SphereIndex> m_index;
};

} // namespace shoal
