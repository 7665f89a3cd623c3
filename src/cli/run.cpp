#include "cli/console.h"
#include "core/parallel.h"
#include "core/paths.h"
#include "core/text.h"
#include "formats/output_file.h"
#include "objects/builtin_types.h"
#include "scene/json.h"

#include <cmath>

namespace shoal::cli {
namespace {

/// Throws Error if an output would overwrite an input or another output. Returns whether one of
/// them is standard output.
bool checkOutputs(const RunOptions& options, const Scene& scene) {
    const RunFiles& files = options.files;
    const std::array paths{files.state, files.metrics, files.gltf, files.obj};
    const auto printed = std::ranges::count(paths, standardOutput);
    if (printed + int(options.json) > 1) {
        throw Error({.cause = "only one of the files and --json can use standard output"});
    }
    for (std::size_t i = 0; i < paths.size(); ++i) {
        requireDistinct(paths[i], options.source, scene);
        for (std::size_t earlier = 0; earlier < i && !paths[i].empty(); ++earlier) {
            if (!paths[earlier].empty() && isSameFile(paths[earlier], paths[i])) {
                throw Error(
                    {.file = toUtf8(paths[i]), .cause = "is given for both of two outputs"});
            }
        }
    }
    return printed > 0;
}

} // namespace

Exit run(const RunOptions& options) {
    const Scene scene = load(options.source);
    const bool printsFile = checkOutputs(options, scene);
    World world = startWorld(scene, options.source);
    const Problems alreadyReported = reportWarnings(world, options.source);
    double seconds = 0;
    withThreads(options.threads, [&] {
        ProgressLine line("frame", options.frames);
        seconds = inFile(options.source.path, [&] {
            return exportRun(world, metricsOf(scene, builtinTypes()),
                             {0, options.frames, options.every}, options.files, line.progress());
        });
    });
    reportWarnings(world, options.source, alreadyReported);

    const std::string hash = hexadecimal(world.hash());
    if (options.json) {
        print(writeCompactJson(Value::record({{"frames", world.frame()},
                                              {"time", world.time()},
                                              {"state_hash", hash},
                                              {"seconds", seconds}})) +
              '\n');
    } else if (!printsFile) {
        print(concat(world.frame(), " frames (", std::round(world.time() * 1e3) / 1e3, " s) in ",
                     std::round(seconds * 1e6) / 1e3, " ms; state hash ", hash, "\n"));
    }
    return Exit::Done;
}

} // namespace shoal::cli
