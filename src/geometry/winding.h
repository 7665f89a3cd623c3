#pragma once

#include "geometry/triangle_clusters.h"

namespace shoal {

/// Returns the generalised winding number of a mesh at a point: the solid angle of its triangles
/// divided by 4π. It is ±1 inside a closed mesh and 0 outside, and stays near those values if the
/// mesh has holes.
///
/// A distant cluster of triangles is approximated by one flat patch, which is accurate to a few
/// percent.
double windingNumber(const TriangleClusters& mesh, const Vec3& point);

} // namespace shoal
