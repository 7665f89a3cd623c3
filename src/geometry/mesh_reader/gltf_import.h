#pragma once

#include "core/paths.h"

#include <glm/vec3.hpp>

#include <vector>

namespace shoal {

/// Returns three corners for each triangle of a glTF file's default scene, as a viewer would show
/// it before any animation: with its instances, default morph weights and skins applied. assimp
/// ignores all three, and misreads quantized positions. Throws Error, also for a required extension
/// that could change the triangles and is not supported.
std::vector<glm::vec3> importGltf(const FilePath& path);

} // namespace shoal
