#pragma once

#include "formats/maps/map_file.h"
#include "scene/schema.h"

namespace shoal {

enum class FileKind { Scene, Map, Example };

/// Classifies a name by its `example:` prefix or its extension. Throws Error for an extension that
/// Shoal neither reads nor writes.
FileKind kindOfFile(const std::string& path);

/// Does the same for a file that is to be read. A .json file is told by its content.
FileKind kindOfInput(const std::string& path);

struct LoadOptions {
    /// Assignments of the form "NAME.KEY=VALUE", which are applied before the scene is validated.
    std::vector<std::string> assignments;
    /// Whether a map's scene is given world bounds, a start, a goal and a playback speed. Choosing
    /// them costs a search.
    bool makeMapPlayable = true;
    MapOptions map;
};

struct LoadedScene {
    Scene scene;
    /// Warnings, and errors in single objects or events. The scene can be opened in spite of them.
    Problems problems;
};

/// Reads a scene, a map or `example:NAME`. Throws Error if no usable scene can be made from it.
LoadedScene loadScene(const std::string& source, const Schema& schema,
                      const LoadOptions& options = {});

/// Writes a scene's canonical text atomically. Relative names of files in it are rewritten so that
/// they still lead to the same files from the new folder.
void saveScene(const FilePath& path, const Scene& scene, const Schema& schema);

} // namespace shoal
