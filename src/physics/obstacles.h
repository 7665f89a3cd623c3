#pragma once

#include "geometry/collider.h"
#include "physics/kinematics.h"
#include "physics/sphere_index.h"

#include <memory>

namespace shoal {

class MeshCollider;

/// A kinematic shape in the world. It moves and turns at steady rates, and nothing pushes it back.
struct Obstacle {
    std::shared_ptr<const Collider> collider;
    /// Where it stands at the beginning of the interval.
    Placement placement;
    double scale = 1;
    Vec3 velocity{0};
    /// Whether it has an inside. Otherwise it is only a surface.
    bool solid = true;
    /// Whether it has a motion, even if it is at rest just now.
    bool hasMotion = false;
    /// Its angular velocity about its origin, in rad/s.
    Vec3 spin{0};
    /// The serial number of its object.
    std::uint32_t owner = 0;
    /// If it is a level, which bodies move about inside, this is `collider` again.
    const MeshCollider* level = nullptr;

    /// Returns the box round it, at the beginning of the interval.
    Box bounds() const {
        const Box own = collider->bounds();
        return placement.toWorld(Box{own.min * scale, own.max * scale});
    }
    /// Returns where it stands at a time, in seconds from the interval's beginning.
    Placement placementAt(double time) const {
        return {placement.origin + velocity * time,
                spin == Vec3(0) ? placement.axes : rotationBy(spin * time) * placement.axes};
    }
    /// Returns the velocity of the point of it that is at `offset` from its origin.
    Vec3 velocityAt(const Vec3& offset) const {
        return spin == Vec3(0) ? velocity : velocity + glm::cross(spin, offset);
    }

    bool operator==(const Obstacle&) const = default;
};

/// A plane that a body cannot pass without touching a wall or an obstacle.
struct ContactPlane {
    /// Of length 1, and towards the body.
    Vec3 normal;
    /// The distance from the body's surface, in metres. It is negative if the body has sunk in.
    double gap;
    /// The velocity of the surface.
    Vec3 velocity;
    /// The diagonal of the obstacle's bounding box, in metres. It is 0 for a wall.
    double obstacleSize = 0;
    /// Whether the surface gives way to the body, as a penalty spring does.
    bool isSpring = false;
    /// The serial number of the obstacle's object.
    std::uint32_t owner = 0;

    /// A wall is the plane itself. An obstacle may end, or curve away from its plane.
    bool isWall() const { return obstacleSize == 0; }
    std::optional<std::uint32_t> obstacleOwner() const {
        return isWall() ? std::nullopt : std::optional(owner);
    }
};

/// How far a list of contact planes is complete: for as long as the body's own travel, plus `speed`
/// times the time, stays within `distance`.
struct ValidRange {
    double distance;
    double speed = 0;
};

/// A sphere that asks what it could meet, if it travels for `travel` metres in the `seconds` that
/// follow `time`.
struct ContactQuery {
    Vec3 center;
    double radius;
    double travel = 0;
    double time = 0;
    double seconds = 0;
};

/// The obstacles of a world over one interval. Times are in seconds from its beginning. In a
/// wrapped world each obstacle also has a periodic image beyond every edge.
class Obstacles {
public:
    Obstacles(std::vector<Obstacle> obstacles, const Environment& environment, double seconds);

    bool empty() const { return m_obstacles.empty(); }
    const std::vector<Obstacle>& all() const { return m_obstacles; }
    bool areStill() const;
    /// Returns the speed of the fastest point of any obstacle, in m/s.
    double fastestSpeed() const { return m_fastestSpeed; }
    /// Returns false only if no obstacle meets the box.
    bool mayMeet(const Box& box) const;
    /// Returns false only if no obstacle comes within `reach` of the point.
    bool mayBeNear(const Vec3& point, double reach) const;

    /// Adds the planes of all obstacles that the body could meet.
    ValidRange addContactPlanes(const Vec3& center, double radius, double travel, double time,
                                double seconds, std::vector<ContactPlane>& planes) const;
    /// Does the same, but leaves out what lies wholly behind a nearer plane, or behind one that is
    /// in the list already. A body then slides over the seam between flush obstacles as if they
    /// were one, where it would otherwise trip on the next one's edge.
    ValidRange addExposedPlanes(const ContactQuery& wanted,
                                std::vector<ContactPlane>& planes) const;
    /// Returns how far a body could move in any direction, or `range` if that is less. The result
    /// is negative if the body overlaps an obstacle.
    double clearanceAt(const Vec3& center, double radius, double range, double time) const {
        return nearestPlane(center, radius, range, time).gap;
    }
    /// Returns the plane that limits that clearance. Its normal is zero if there is none in range.
    ContactPlane nearestPlane(const Vec3& center, double radius, double range, double time) const;
    /// Whether a body that is outside all obstacles could go straight to another place, as they
    /// stand at the beginning of the interval.
    bool clear(const Vec3& from, const Vec3& to, double radius) const;
    /// Whether the point is inside a solid obstacle.
    bool contain(const Vec3& point, double time) const;
    /// Returns the box round all the levels, if there are any.
    const std::optional<Box>& levelBounds() const { return m_levelBounds; }
    /// If the point is inside a level, returns the height of the floor below it. It is inside if
    /// the first of the levels' faces straight below it looks up.
    std::optional<double> levelFloorBelow(const Vec3& point) const;
    /// Returns the state after `seconds` of a body that is fixed to the nearest obstacle, or
    /// nothing if none is within `range` of its surface.
    std::optional<MotionState> carried(const Vec3& center, double radius, double range,
                                       double seconds) const;

private:
    /// An obstacle, or its periodic image at `shift`.
    struct Image {
        std::size_t index;
        Vec3 shift;
    };

    template <class Visit>
    void forEachNear(const Box& wanted, Visit visit) const;
    template <class Visit>
    void forEachInCell(const Box& wanted, const Vec3& shift, Visit visit) const;
    Vec3 toLocal(const Image& image, const Vec3& point, double time) const;
    ContactPlane placed(const SeparatingPlane& plane, const Image& image,
                        const Placement& placement, const Vec3& center, double radius) const;
    void addPlanesOf(const Image& image, const ContactQuery& query,
                     std::span<const ContactPlane> screens, std::vector<ContactPlane>& planes,
                     ValidRange& range) const;

    std::vector<Obstacle> m_obstacles;
    /// For each obstacle, the box round all that it passes through in the interval.
    std::vector<Box> m_boxes;
    std::vector<double> m_sizes;
    /// For each obstacle, the speed of its fastest point.
    std::vector<double> m_speeds;
    Box m_extent;
    std::vector<std::size_t> m_levels;
    std::optional<Box> m_levelBounds;
    double m_fastestSpeed = 0;
    Environment m_environment;
    /// No query looks further than this. It is finite only in a wrapped world.
    double m_longestTravel;
    /// There is an index only if there are many obstacles.
    std::optional<SphereIndex> m_index;
};

} // namespace shoal
