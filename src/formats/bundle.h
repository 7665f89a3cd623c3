#pragma once

#include "core/paths.h"
#include "core/progress.h"
#include "scene/schema.h"

namespace shoal {

/// Writes a folder that holds a scene, as NAME.shoal after the folder's own name, and a copy of
/// every file that the scene needs. The folder must be new or empty, and appears whole or not at
/// all. Returns the path of the scene. Throws Error.
FilePath writeBundle(const FilePath& folder, const Scene& scene, const Schema& schema,
                     const Progress& progress = {});

} // namespace shoal
