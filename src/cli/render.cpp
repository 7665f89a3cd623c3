#include "batch/maze_film.h"
#include "cli/console.h"
#include "core/paths.h"
#include "core/text.h"
#include "formats/output_file.h"
#include "objects/builtin_types.h"

#include <QGuiApplication>

namespace shoal::cli {
namespace {

FrameRange parseFrames(const std::string& text, FrameIndex every) {
    const std::size_t dots = text.find("..");
    const FrameIndex first =
        dots == std::string::npos ? 0 : parseWholeNumber(text.substr(0, dots)).value_or(-1);
    const FrameIndex last =
        parseWholeNumber(text.substr(dots == std::string::npos ? 0 : dots + 2)).value_or(-1);
    if (first < 0 || last < first) {
        throw Error(
            {.place = "--frames",
             .cause = concat("must be FIRST..LAST, such as 0..300, found ", inQuotes(text))});
    }
    return {first, last, every};
}

void renderMazeView(const RenderOptions& options, const Scene& scene, QSize size, bool isFilm,
                    const FrameRange& range) {
    // Qt needs an application for its fonts, but no display.
    std::array<std::string, 3> words{"shoal-cli", "-platform", "offscreen"};
    std::array arguments{words[0].data(), words[1].data(), words[2].data()};
    int count = int(arguments.size());
    QGuiApplication::setDesktopSettingsAware(false);
    const QGuiApplication application(count, arguments.data());

    const MazeFilmPlan plan{requireMaze(scene, options.source).name,
                            {.size = size, .explains = options.explain},
                            options.pace,
                            options.frames.empty() ? std::nullopt : std::optional(range)};
    World world = startWorld(scene, options.source);
    ProgressLine line("percent", 100);
    inFile(options.source.path, [&] {
        if (isFilm) {
            exportMazeFilm(scene, builtinTypes(), plan, options.outputPath, line.progress());
        } else {
            exportRun(world, {}, range, {}, line.progress());
            exportMazePicture(*world.describe(), plan.maze, plan.slide, options.outputPath);
        }
    });
}

} // namespace

Exit render(const RenderOptions& options) {
    const std::string& path = options.outputPath;
    const std::string extension = extensionOf(path);
    const bool showsMaze = options.view == "maze" || options.explain || options.pace;
    // The maze view has a natural end, so its film needs no range of frames.
    const bool isFilm = !options.frames.empty() || options.pace ||
                        (showsMaze && (extension == ".mp4" || extension == ".gif"));
    if (extension != ".png" &&
        (isFilm ? extension != ".mp4" && extension != ".gif" : path != standardOutput)) {
        throw Error({.file = path,
                     .cause = "a picture is written as .png, and with --frames a film as .mp4, "
                              ".gif or numbered .png"});
    }
    const auto [width, height] = parseSize(options.size, limits::pictureSide);
    const FrameRange range = options.frames.empty() ? FrameRange{options.frame, options.frame}
                                                    : parseFrames(options.frames, options.every);
    const Scene scene = load(options.source);
    requireDistinct(path, options.source, scene);
    for (FrameIndex frame = range.first;
         isFilm && isImageMap(options.source.path) && frame <= range.last; frame += range.every) {
        requireDistinct(numberedPicture(path, frame, range.last), options.source.path);
    }
    if (showsMaze) {
        renderMazeView(options, scene, {width, height}, isFilm, range);
        return Exit::Done;
    }
    const Shot shot{width, height, descriptionOf(scene, builtinTypes().schema()).camera};
    World world = startWorld(scene, options.source);
    ProgressLine line("frame", range.last);
    inFile(options.source.path, [&] {
        if (isFilm) {
            exportFilm(world, range, shot, path, line.progress());
        } else {
            exportRun(world, {}, range, {}, line.progress());
            exportPicture(*world.describe(), shot, path);
        }
    });
    return Exit::Done;
}

} // namespace shoal::cli
