#pragma once

#include "viewport/drag.h"
#include "viewport/tool.h"

namespace shoal {

/// Orbits the camera if `mayOrbit` is set, the scene is 3D and Shift is not held. Otherwise it
/// pans.
std::unique_ptr<Drag> dragCamera(const ToolContext& context, const Pointer& press, bool mayOrbit);

} // namespace shoal
