#pragma once

#include "core/paths.h"
#include "sim/frame.h"

namespace shoal {

/// Returns a sphere of radius 1, as an icosahedron that is subdivided once.
Skin ballSkin();
/// Returns the instances' mesh, facing along +x and scaled to their body length.
Skin skinOf(const MeshInstances& instances);
/// Returns the raised cells as boxes, in the image's local coordinates. If the image is flat, the
/// boxes are one cell high.
Skin wallSkinOf(const CellImage& image);

/// Writes the cloths and the navmeshes of a frame as a Wavefront OBJ file. Throws Error if it has
/// none.
void writeObj(const FilePath& path, const Frame& frame);

} // namespace shoal
