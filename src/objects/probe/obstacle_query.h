#pragma once

// Tests of a probe's shapes against one obstacle, as it stands at the beginning of its interval.

#include "physics/obstacles.h"

namespace shoal {

class ObstacleQuery {
public:
    ObstacleQuery(const Obstacle& obstacle, const Environment& environment);

    /// Returns the box round the obstacle.
    Box bounds() const;
    /// Returns the corners of the obstacle's own bounding box, in the world.
    std::array<Vec3, 8> corners() const;

    bool meetsSphere(const Vec3& center, double radius) const;
    /// The box has these half sizes, and is centred on the placement. The test errs by at most a
    /// fiftieth of the box's diagonal.
    bool meetsBox(const Placement& placement, const Vec3& half) const;
    bool meetsRay(const Vec3& from, const Vec3& to, double radius) const;

private:
    bool meetsPart(const Placement& placement, const Box& part, double finest) const;

    Obstacles m_alone;
    int m_dimensions;
};

} // namespace shoal
