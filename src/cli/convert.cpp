#include "cli/console.h"
#include "core/input_file.h"
#include "formats/output_file.h"
#include "formats/scene_file.h"
#include "objects/builtin_types.h"
#include "objects/maze/maze_settings.h"
#include "scene/json.h"

namespace shoal::cli {
namespace {

void requireNoComments(const std::string& path) {
    Problems warnings;
    readJson(readTextFile(pathFromUtf8(path)), warnings);
    if (const auto comment = std::ranges::find(warnings, commentsWarning, &Problem::cause);
        comment != warnings.end()) {
        throw Error(
            {.file = path,
             .line = comment->line,
             .cause = "converting it onto itself would lose its comments; write to another file"});
    }
}

} // namespace

Exit convert(const SceneSource& source, const std::string& outputPath) {
    const FileKind output = kindOfFile(outputPath);
    if (output == FileKind::Example) {
        throw Error({.file = outputPath, .cause = "an example cannot be written"});
    }
    const Scene scene = load(source, output == FileKind::Scene);
    const FileKind input = kindOfInput(source.path);
    if (output != FileKind::Scene || input != FileKind::Scene) {
        requireDistinct(outputPath, source, scene);
    } else if (outputPath != standardOutput && isSameFile(outputPath, source.path)) {
        requireNoComments(source.path);
    }
    if (output == FileKind::Scene) {
        saveScene(outputPath, scene, builtinTypes().schema());
        return Exit::Done;
    }
    // A map's own marks are always passed on, so that losing them gives a warning.
    const MazeSettings maze = mazeTable().read(requireMaze(scene, source).keys);
    const MarkedEnds ends = input == FileKind::Map ? MarkedEnds{maze.start, maze.goal}
                            : extensionOf(outputPath) == ".txt"
                                ? MarkedEnds{maze.endpoints().start, maze.endpoints().goal}
                                : MarkedEnds();
    std::ranges::for_each(writeMap(outputPath, gridOf(maze.rows), ends), report);
    return Exit::Done;
}

} // namespace shoal::cli
