#pragma once

#include "geometry/triangle_mesh.h"

#include <vector>

namespace shoal {

/// A plane that separates a query point from a convex part of a shape, and that touches the part at
/// its nearest point.
struct SeparatingPlane {
    /// Of length 1, and pointing away from the shape.
    Vec3 normal;
    /// The height of the query point above the plane. It is negative inside a convex solid.
    double distance;
};

/// A collision shape in its own coordinates. It is immutable, and safe to query from many threads.
class Collider {
public:
    virtual ~Collider() = default;

    virtual Box bounds() const = 0;

    /// Adds separating planes, nearest first, until all of the shape within some distance of the
    /// point is behind a plane in `found`, and returns that distance. Planes that are in `found`
    /// already count too. The distance is `range` unless that would take too many planes; it is
    /// then still well above `radius`, which is that of the body at the point.
    virtual double separatingPlanes(const Vec3& point, double radius, double range,
                                    std::vector<SeparatingPlane>& found) const = 0;

    /// Returns the first of the separating planes, which is quicker than to list them all. If there
    /// is none, the normal is zero and the distance is the one that `separatingPlanes` returns.
    virtual SeparatingPlane firstPlane(const Vec3& point, double radius, double range) const = 0;

    /// Whether a sphere that starts outside the shape can go straight to another place without
    /// touching it.
    virtual bool clears(const Vec3& from, const Vec3& to, double radius) const = 0;

    /// Whether the point is inside the shape. A shape that is only a surface has no inside.
    virtual bool contains(const Vec3& point) const = 0;

    /// Returns the shape's surface as triangles. A curved one is approximated.
    virtual TriangleMesh surface() const = 0;
};

} // namespace shoal
