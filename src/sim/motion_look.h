#pragma once

#include "sim/world_state.h"

namespace shoal {

/// Draws the course of an object's motion, and that of the keyframes of its position, as dashed
/// lines. A selected object also gets a handle for each of their points. The handles that it has
/// already are moved back to its home, where its gizmo is and where they stand still to be dragged.
void describeMotion(const Entity& entity, const Context& context, Picture& picture);

} // namespace shoal
