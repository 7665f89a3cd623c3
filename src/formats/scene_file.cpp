#include "formats/scene_file.h"

#include "core/input_file.h"
#include "core/text.h"
#include "formats/output_file.h"
#include "objects/bundled.h"
#include "objects/maze/maze_scene.h"
#include "scene/assignment.h"
#include "scene/file_names.h"
#include "scene/scene_text.h"
#include "scene/validation.h"

#include <filesystem>

namespace shoal {
namespace {

Scene read(const std::string& source, const Schema& schema, const LoadOptions& options,
           Problems& problems) {
    switch (kindOfInput(source)) {
    case FileKind::Example:
        return readScene(exampleText(source.substr(examplePrefix.size())), schema, problems);
    case FileKind::Map: {
        Map map = readMap(pathFromUtf8(source), options.map);
        problems = std::move(map.warnings);
        return options.makeMapPlayable ? playableMazeScene(map.grid, map.ends, map.cellSize)
                                       : bareMazeScene(map.grid, map.ends);
    }
    default:
        Scene scene = readScene(readTextFile(pathFromUtf8(source)), schema, problems);
        scene.folder = folderOf(source);
        return scene;
    }
}

bool holdsNewerScene(const FilePath& path) {
    std::error_code ignored;
    try {
        return path != standardOutput && std::filesystem::is_regular_file(path, ignored) &&
               isFromNewerShoal(readTextFile(path));
    } catch (const Error&) {
        return false;
    }
}

void assign(Scene& scene, const Schema& schema, const std::string& assignment) {
    try {
        applyAssignment(scene, schema, assignment);
    } catch (const Error& error) {
        throw Error(
            {.place = concat("--set ", inQuotes(assignment)), .cause = error.problem().cause});
    }
}

} // namespace

FileKind kindOfFile(const std::string& path) {
    if (path.starts_with(examplePrefix)) {
        return FileKind::Example;
    }
    // A name without an extension, such as that of a pipe or of standard output, is taken for a
    // scene.
    const std::string extension = extensionOf(pathFromUtf8(path));
    if (extension == ".shoal" || extension == ".json" || extension.empty()) {
        return FileKind::Scene;
    }
    if (std::ranges::count(mapExtensions, extension) > 0) {
        return FileKind::Map;
    }
    throw Error(
        {.file = path,
         .cause = concat(
             inQuotes(extension), " is not a known kind of file; a scene is .shoal, and a map is ",
             alternatives(std::vector<std::string>(mapExtensions.begin(), mapExtensions.end())),
             ". A maze in plain text can be renamed to .txt")});
}

FileKind kindOfInput(const std::string& path) {
    return isJsonMap(pathFromUtf8(path)) ? FileKind::Map : kindOfFile(path);
}

LoadedScene loadScene(const std::string& source, const Schema& schema, const LoadOptions& options) {
    return inFile(source, [&] {
        LoadedScene loaded;
        loaded.scene = read(source, schema, options, loaded.problems);
        for (const std::string& assignment : options.assignments) {
            assign(loaded.scene, schema, assignment);
        }

        std::ranges::move(checkScene(loaded.scene, schema), std::back_inserter(loaded.problems));
        std::ranges::stable_sort(loaded.problems, {}, &Problem::line);
        for (Problem& problem : loaded.problems) {
            problem.file = source;
        }
        if (hasErrors(checkKeys(loaded.scene, schema, ObjectId::World))) {
            throwIfErrors(loaded.problems);
        }
        return loaded;
    });
}

void saveScene(const FilePath& path, const Scene& scene, const Schema& schema) {
    if (holdsNewerScene(path)) {
        throw Error({.file = toUtf8(path),
                     .cause = "is a scene from a newer Shoal, and is never overwritten"});
    }
    writeFile(
        path,
        writeScene(path == standardOutput ? scene : movedTo(folderOf(toUtf8(path)), scene, schema),
                   schema));
}

} // namespace shoal
