#pragma once

#include "core/vectors.h"

#include <vector>

namespace shoal {

/// A plane that parts a point from some of a shape, and touches the shape where it is nearest.
struct SeparatingPlane {
    /// Of length 1, and away from the shape.
    Vec3 normal;
    /// Of the point above the plane; negative inside a convex solid.
    double distance;
};

/// A shape in its own coordinates, as seen by the bodies that move round it. It is immutable, and
/// safe to ask from many threads.
class Collider {
public:
    virtual ~Collider() = default;

    virtual Box bounds() const = 0;

    /// Adds planes such that all of the shape within some distance of the point is behind one of
    /// them, and returns that distance. It is `range` unless that would take too many planes, and
    /// is then still well above `radius`, which is that of the body that asks.
    virtual double separatingPlanes(const Vec3& point, double radius, double range,
                                    std::vector<SeparatingPlane>& found) const = 0;

    /// Whether a sphere that starts outside it can go straight to another place without touching
    /// it.
    virtual bool clears(const Vec3& from, const Vec3& to, double radius) const = 0;

    /// Always false for a mere surface.
    virtual bool contains(const Vec3& point) const = 0;
};

} // namespace shoal
