#include "cli/console.h"
#include "formats/scene_file.h"
#include "objects/builtin_types.h"

namespace shoal::cli {

Exit convert(const SceneSource& source, const std::string& outputPath) {
    const FileKind output = kindOfFile(outputPath);
    if (output == FileKind::Example) {
        throw Error({.file = outputPath, .cause = "an example cannot be written"});
    }
    if (output != FileKind::Scene || kindOfFile(source.path) != FileKind::Scene) {
        requireDistinct(outputPath, source.path);
    }
    const Scene scene = load(source, output == FileKind::Scene);
    if (output == FileKind::Scene) {
        saveScene(outputPath, scene, builtinTypes().schema());
    } else {
        std::ranges::for_each(exportMap(outputPath, requireMaze(scene, source)), report);
    }
    return Exit::Done;
}

} // namespace shoal::cli
