#pragma once

#include "scene/schema.h"

namespace shoal {

/// Rearranges a scene whose world had `before` dimensions until just now, so that its layout stays.
///
/// A layout on the floor, such as a maze or an arena, becomes a plan view in 2D, and lies down on
/// the floor again in 3D. Any other scene is a side view, which only needs depth in 3D.
void carryLayoutOver(Scene& scene, const Schema& schema, int before);

} // namespace shoal
