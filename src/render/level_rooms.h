#pragma once

// Measures the rooms of a level, so that what is added to it can be sized and placed for them.

#include "sim/frame.h"

namespace shoal {

/// Returns the free box of the room round a point, from its floor up. Returns nothing if the point
/// is not inside a level.
std::optional<Box> roomAt(const Frame& frame, const Vec3& point);

/// Returns a large room of the frame's level, preferably within `range` of a point. Returns nothing
/// if there is no level.
std::optional<Box> roomNear(const Frame& frame, const Vec3& point, double range);

} // namespace shoal
