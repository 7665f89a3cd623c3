#pragma once

#include "sim/behaviour.h"

/// Viewport markers and handles that several object types share.

namespace shoal {

/// Returns the radius of the marker sphere that represents an object without a body.
double markRadiusIn(const WorldSettings& world);

/// Draws the marker sphere and, in 3D, a line down to the floor that shows its height. It also sets
/// the picture's extent.
void addMark(const Vec3& place, const Context& context, Picture& picture);

/// Returns a shared mesh of a cube that spans −1 to 1 along each axis.
std::shared_ptr<const Skin> cubeSkin();

/// Returns a handle for the key `radius`. It lies between the x and −y axes, clear of the gizmo.
Handle radiusHandle(double radius, const Placement& placement);
/// Adds a handle on each face of a box that is centred on the placement, for the key `size`.
void addFaceHandles(const Vec3& size, const Placement& placement, int dimensions, Picture& picture);
/// Draws the outline of the key `region`. If the object is selected, it adds a handle on each face.
void describeRegion(const Box& region, const Context& context, Picture& picture);

/// Returns a value for the key `region`: a cube or square around a point, clipped to the bounds.
Value regionAround(const Vec3& center, double half, const WorldSettings& world);

} // namespace shoal
