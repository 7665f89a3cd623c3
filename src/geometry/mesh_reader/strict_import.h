#pragma once

#include "core/paths.h"
#include "geometry/model_units.h"

#include <glm/vec3.hpp>

#include <vector>

namespace shoal {

/// Reads a mesh file, and returns three corners for each triangle. Throws Error for a
/// truncated text file, of which assimp alone would return a part. An OBJ file that stops between
/// two lines cannot be told from a whole one. On a damaged file this may hang or crash.
std::vector<glm::vec3> importWholeFile(const FilePath& path, ModelUnits units);

} // namespace shoal
