#pragma once

#include "core/paths.h"
#include "core/vectors.h"
#include "geometry/model_units.h"

#include <string>
#include <string_view>
#include <vector>

/// Runs assimp in the calling process. assimp hangs or crashes on many damaged files, so the
/// library calls this only for its bundled models, and leaves users' files to shoal-mesh-reader.

namespace shoal {

/// Returns three corners for each triangle of a model, with its nodes' transforms applied.
/// `extension` names the format, as in ".obj". Throws Error.
std::vector<glm::vec3> importCorners(std::string_view contents, const std::string& extension);

/// Does the same as `importCorners` for a file on disk, which may refer to files beside it.
std::vector<glm::vec3> importCornersFromFile(const FilePath& path,
                                             ModelUnits units = ModelUnits::FromFile);

/// Appends a corner to a model's. Throws Error if it is too far out, or if there are too many.
void addCorner(const Vec3& corner, std::vector<glm::vec3>& corners);

} // namespace shoal
