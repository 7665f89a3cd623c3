#pragma once

#include "viewport/drag.h"
#include "viewport/gizmo.h"

namespace shoal {

/// Transforms the selection by one part of the gizmo at `placement`.
std::unique_ptr<Drag> dragGizmo(Document& document, Gizmo::Mode mode, const Placement& placement,
                                Gizmo::Part part, const Pointer& start);

/// Moves the selection, whose gizmo is at `pivot`, by a point on it. The drag is parallel to the
/// floor, or to the screen if the floor is seen edge on.
std::unique_ptr<Drag> dragBody(Document& document, const Vec3& pivot, const Vec3& point,
                               const Pointer& start);

} // namespace shoal
