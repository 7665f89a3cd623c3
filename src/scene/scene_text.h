#pragma once

#include "core/error.h"
#include "scene/schema.h"

namespace shoal {

inline constexpr int sceneFormatVersion = 2;

/// Parses the UTF-8 text of a .shoal file. Throws Error if the text is not a scene at all. A scene
/// of an older version is migrated. Otherwise values are kept as written, and `checkScene`
/// validates them. `problems` receives the issues that only parsing can detect.
Scene readScene(std::string text, const Schema& schema, Problems& problems);

/// Returns the canonical text of a scene. Equal scenes give identical bytes.
std::string writeScene(const Scene& scene, const Schema& schema);

/// Returns whether the text declares itself a scene of a later format version.
bool isFromNewerShoal(std::string text);

} // namespace shoal
