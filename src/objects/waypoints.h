#pragma once

// What the types with the key `waypoints` share.

#include "sim/behaviour.h"

namespace shoal {

/// Puts a waypoint that has just been added on a ring round the middle of the world, at the height
/// of the goal or of the waypoint before it. See Property::completeEdit.
Value withWaypointInSight(const KeyEdit& edit);

/// Draws the waypoints. If the object is selected, they are joined by arrows and can be dragged.
void describeWaypoints(std::span<const Vec3> points, const Context& context, Picture& picture);

} // namespace shoal
