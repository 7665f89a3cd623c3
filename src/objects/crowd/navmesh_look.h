#pragma once

#include "navigation/navmesh.h"
#include "sim/behaviour.h"

namespace shoal {

/// Draws a navmesh's polygons, or the reasons why other floors are not walkable, or both.
void describeNavmesh(const std::shared_ptr<const Navmesh>& navmesh, bool showsPolygons,
                     bool showsReasons, const Context& context, Picture& picture);

} // namespace shoal
