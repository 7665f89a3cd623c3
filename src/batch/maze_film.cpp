#include "batch/maze_film.h"

#include "core/text.h"
#include "objects/maze/formula_heuristic.h"
#include "objects/maze/maze_settings.h"

namespace shoal {
namespace {

constexpr double mostPicturesPerSecond = 30;
/// Below this rate, a frame of the scene that has many expansions is split up.
constexpr double leastSmoothRate = 10;
constexpr double secondsOnAnswer = 2;
constexpr double longestFilmSeconds = 3600;

const MazeDetail& detailOf(const Frame& frame, const std::string& maze) {
    const auto picture = std::ranges::find(frame.pictures, maze, &Picture::name);
    const auto* detail = picture == frame.pictures.end()
                             ? nullptr
                             : dynamic_cast<const MazeDetail*>(picture->detail.get());
    if (!detail) {
        throw Error({.cause = concat("the maze ", inQuotes(maze), " takes no part in frame ",
                                     frame.index)});
    }
    return *detail;
}

QImage paintSlide(MazeSlide& slide, const Frame& frame, const std::string& maze) {
    QImage image(slide.size(), QImage::Format_RGB32);
    if (image.isNull()) {
        throw Error({.cause = "the picture is too large for the memory"});
    }
    QPainter painter(&image);
    slide.paint(painter, frame, detailOf(frame, maze));
    painter.end();
    return std::move(image).convertToFormat(QImage::Format_RGBX8888);
}

Pixels pixelsOf(const QImage& image) {
    return {image.constBits(), std::size_t(image.sizeInBytes())};
}

/// Returns the most expansions that any of the maze's searches takes.
std::int64_t longestSearchOf(const MazeSettings& maze, const Scene& scene, const Catalog& catalog,
                             const Progress& progress) {
    const Grid grid = gridOf(maze.rows);
    std::int64_t longest = 0;
    for (const SearchSettings& settings : maze.searches()) {
        Search search(grid, withFormulaBound(settings, scene, catalog));
        search.start(maze.endpoints().start, maze.endpoints().goal);
        while (search.advance(expansionsPerSlice) == SearchStatus::Searching) {
            progress.checkCancelled();
        }
        longest = std::max(longest, search.expanded());
    }
    return longest;
}

} // namespace

void exportMazePicture(const Frame& frame, const std::string& maze, const SlideOptions& options,
                       const FilePath& path) {
    MazeSlide slide(options);
    writePng(path, options.size.width(), options.size.height(),
             pixelsOf(paintSlide(slide, frame, maze)));
}

void exportMazeFilm(Scene scene, const Catalog& catalog, const MazeFilmPlan& plan,
                    const FilePath& path, const Progress& progress) {
    const SceneObject* object = std::as_const(scene).find(plan.maze);
    if (!object) {
        throw Error({.cause = concat("the maze ", inQuotes(plan.maze),
                                     " is not there when the run begins")});
    }
    Value& keys = scene.keysOf(object->id);
    const MazeSettings maze = mazeTable().read(keys);
    double perFrame = maze.expansionsPerFrame;
    const double pace = plan.pace.value_or(perFrame * worldTable().read(scene.world).frameRate);
    if (plan.pace && !plan.frames && pace < leastSmoothRate * perFrame) {
        perFrame = std::ceil(pace / mostPicturesPerSecond);
    }
    keys = keys.without("live").with("expansions_per_frame", perFrame);
    const double framesPerSecond = pace / perFrame;
    const FrameRange range = plan.frames.value_or(FrameRange{
        .last = plan.frames
                    ? 0
                    : FrameIndex(std::ceil(double(longestSearchOf(maze, scene, catalog, progress)) /
                                           perFrame)),
        .every = FrameIndex(std::ceil(framesPerSecond / mostPicturesPerSecond))});
    if (!plan.frames && double(range.last) > longestFilmSeconds * framesPerSecond) {
        throw Error(
            {.cause = concat(
                 "at ", pace,
                 " expansions a second the film would last more than an hour. Try a higher pace")});
    }

    SlideOptions options = plan.slide;
    options.isStill = false;
    MazeSlide slide(options);
    const double rate = framesPerSecond / double(range.every);
    FilmWriter film(path, options.size.width(), options.size.height(), rate,
                    range.last + range.every);
    World world(scene, catalog, progress.silent());
    const auto hasEnded = [&] {
        return plan.frames ? world.frame() + range.every > range.last
                           : world.activity(progress.silent()) != Activity::Searching;
    };
    for (FrameIndex next = range.first;; next += range.every) {
        for (requireRunning(world); world.frame() < next; requireRunning(world)) {
            progress.report(
                std::min(double(world.frame()) / double(std::max<FrameIndex>(range.last, 1)), 1.0));
            world.step(progress.silent());
        }
        const QImage image = paintSlide(slide, *world.describe(progress.silent()), plan.maze);
        const bool isLast = hasEnded();
        const int copies =
            isLast && !plan.frames && film.isVideo() ? int(std::ceil(secondsOnAnswer * rate)) : 1;
        for (int copy = 0; copy < copies; ++copy) {
            film.add(pixelsOf(image), world.frame(), progress);
        }
        if (isLast) {
            break;
        }
    }
    film.commit(progress);
}

} // namespace shoal
