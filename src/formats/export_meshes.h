#pragma once

#include "sim/frame.h"

namespace shoal {

/// An icosahedron of radius 1, halved once.
Skin ballSkin();
/// With its nose along +x, at the boids' length.
Skin skinOf(const MeshInstances& instances);
/// The raised cells as boxes, in the image's own coordinates. Flat ones get a cell's height.
Skin wallSkinOf(const CellImage& image);

/// All of a frame's cloths as a Wavefront OBJ file. Throws Error if it has none.
void writeClothObj(const std::string& path, const Frame& frame);

} // namespace shoal
