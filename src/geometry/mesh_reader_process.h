#pragma once

#include "core/paths.h"
#include "core/progress.h"
#include "geometry/model_units.h"

#include <glm/vec3.hpp>

#include <cstdint>
#include <vector>

namespace shoal {

/// Runs the program shoal-mesh-reader on a file, and returns three corners for each triangle. This
/// is the only place where the engine starts a process. It may be called from any thread.
///
/// Throws Error if the reader cannot be started, refuses the file, crashes or takes too long.
std::vector<glm::vec3> runMeshReader(const FilePath& file, std::uintmax_t fileBytes,
                                     ModelUnits units, const Progress& progress);

} // namespace shoal
