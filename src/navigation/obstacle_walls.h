#pragma once

#include "navigation/ground.h"
#include "physics/obstacles.h"

namespace shoal {

/// Tells how obstacles stand in the way of an upright body. In 3D the body is probed with a stack
/// of spheres, so an obstacle counts anywhere between its feet and its head.
class ObstacleWalls {
public:
    /// The obstacles must outlive it.
    ObstacleWalls(const Obstacles& obstacles, const BodySize& body, int dimensions);

    /// Returns false only if no obstacle comes within `reach` of the body.
    bool mayBeNear(const Foothold& foothold, double reach) const;
    /// Adds the walls within `reach` of the body, at a time from the beginning of the obstacles'
    /// interval. Returns false if the body is so deep in an obstacle that no wall leads out.
    bool addWalls(const Foothold& foothold, double reach, double time, NearWalls& walls) const;
    /// Whether the middle of the body is inside a solid obstacle.
    bool contain(const Foothold& foothold) const;
    /// Whether a body with that share of the radius can go straight to another place.
    bool clear(const Foothold& from, Vec2 to, double radiusShare) const;

private:
    Vec3 sphereAt(Vec2 place, double ground, int index) const {
        return fromPlan(place, ground + m_body.radius + index * m_spacing, m_dimensions);
    }

    const Obstacles& m_obstacles;
    BodySize m_body;
    int m_dimensions;
    int m_spheres = 1;
    /// The distance between the spheres' centres, in metres.
    double m_spacing = 0;
};

} // namespace shoal
