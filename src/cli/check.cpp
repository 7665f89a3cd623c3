#include "cli/console.h"
#include "core/text.h"
#include "formats/scene_file.h"
#include "objects/maze/maze_scene.h"

namespace shoal::cli {

Exit check(const SceneSource& source) {
    const Scene scene = load(source, false);
    reportWarnings(startWorld(scene, source), source);
    const auto counted = [](std::size_t count, std::string_view noun) {
        return concat(count, " ", noun, count == 1 ? "" : "s");
    };
    if (kindOfInput(source.path) == FileKind::Map) {
        const MazeSettings maze = mazeTable().read(requireMaze(scene, source).keys);
        print(concat(source.path, ": a valid map of ", maze.width(), " x ", maze.height(),
                     " cells\n"));
    } else {
        print(concat(source.path, ": a valid scene of ", counted(scene.objects.size(), "object"),
                     " and ", counted(scene.events.items().size(), "event"), "\n"));
    }
    return Exit::Done;
}

} // namespace shoal::cli
