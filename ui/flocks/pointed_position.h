#pragma once

#include "sim/frame.h"
#include "viewport/pointer.h"

namespace shoal {

/// Picks a position in open space under the mouse: the midpoint of the part of the mouse ray that
/// is inside the world's bounds and in front of any obstacle. If the ray hits an obstacle and
/// `standOff` is given, the position is that many metres in front of it instead.
Vec3 pointedPosition(const Pointer& pointer, const Frame& frame, std::optional<double> standOff);

} // namespace shoal
