#pragma once

#include "geometry/triangle_mesh.h"

namespace shoal {

using Edge = std::array<Vec2, 2>;

/// Returns the outline of a mesh for a 2D world. The mesh is cut at z = 0 or, if that plane misses
/// or only touches it, halfway through its depth. A flat mesh gives its boundary edges. The
/// interior is to the left of each edge.
std::vector<Edge> crossSection(const TriangleMesh& mesh);

/// Extrudes the edges into walls, which reach so far along ±z that their ends never affect the
/// plane z = 0.
TriangleMesh extruded(const std::vector<Edge>& edges);

} // namespace shoal
