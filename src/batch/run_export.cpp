#include "batch/run_export.h"

#include "core/paths.h"
#include "core/stopwatch.h"
#include "core/text.h"
#include "formats/export_meshes.h"
#include "formats/film.h"
#include "formats/gltf_animation.h"
#include "formats/run_tables.h"
#include "render/offscreen.h"
#include "render/picking.h"

namespace shoal {
namespace {

/// Steps to the end of the range, and calls `take` at each of its frames. Returns the seconds that
/// were spent in stepping.
double stepThrough(World& world, const FrameRange& range, const Progress& progress,
                   const std::function<void()>& take) {
    double seconds = 0;
    for (requireRunning(world);; requireRunning(world)) {
        const FrameIndex frame = world.frame();
        if (frame == range.last ||
            (frame >= range.first && (frame - range.first) % range.every == 0)) {
            take();
        }
        if (frame >= range.last) {
            return seconds;
        }
        progress.report(double(frame) / double(range.last));
        const Stopwatch stopwatch;
        world.step(progress.silent());
        seconds += stopwatch.seconds();
    }
}

Camera cameraFor(const Frame& frame, const Shot& shot) {
    return openingCamera(frame, shot.camera, {shot.width, shot.height});
}

} // namespace

void requireRunning(const World& world) {
    throwIfErrors(world.problems());
}

double exportRun(World& world, const std::vector<Measurement>& columns, const FrameRange& range,
                 const RunFiles& files, const Progress& progress) {
    const auto state = files.state.empty() ? nullptr : std::make_unique<StateTable>(files.state);
    const auto metrics =
        files.metrics.empty() ? nullptr : std::make_unique<MetricsTable>(files.metrics, columns);
    const FrameIndex keyframes = (range.last - range.first + range.every - 1) / range.every + 1;
    const auto gltf =
        files.gltf.empty() ? nullptr : std::make_unique<GltfAnimation>(files.gltf, keyframes);
    const double seconds = stepThrough(world, range, progress, [&] {
        if (state) {
            state->add(world);
        }
        if (metrics) {
            metrics->add(world);
        }
        if (gltf) {
            gltf->add(*world.describe(progress.silent()));
        }
    });
    if (!files.obj.empty()) {
        writeObj(files.obj, *world.describe(progress.silent()));
    }
    if (gltf) {
        gltf->commit(progress);
    }
    if (state) {
        state->commit();
    }
    if (metrics) {
        metrics->commit();
    }
    return seconds;
}

void exportPicture(const Frame& frame, const Shot& shot, const FilePath& path) {
    writePng(path, shot.width, shot.height,
             OffscreenRenderer(shot.width, shot.height).draw(frame, cameraFor(frame, shot)));
}

FilePath numberedPicture(const FilePath& path, FrameIndex frame, FrameIndex last) {
    const std::string digits = toText(frame);
    const std::string zeros(std::max<std::size_t>(toText(last).size(), 4) - digits.size(), '0');
    return path.parent_path() /
           pathFromUtf8(concat(toUtf8(path.stem()), "-", zeros, digits, toUtf8(path.extension())));
}

void exportFilm(World& world, const FrameRange& range, const Shot& shot, const FilePath& path,
                const Progress& progress) {
    FilmWriter film(path, shot.width, shot.height,
                    world.state().settings.frameRate / double(range.every), range.last);
    OffscreenRenderer renderer(shot.width, shot.height);
    std::optional<Camera> camera;
    stepThrough(world,
                {range.first, range.last - (range.last - range.first) % range.every, range.every},
                progress, [&] {
                    const std::shared_ptr<const Frame> frame = world.describe(progress.silent());
                    camera = camera ? camera : cameraFor(*frame, shot);
                    film.add(renderer.draw(*frame, *camera), frame->index, progress);
                });
    film.commit(progress);
}

FilmWriter::FilmWriter(FilePath path, int width, int height, double frameRate, FrameIndex last)
    : m_path(std::move(path)), m_width(width), m_height(height), m_last(last) {
    if (extensionOf(m_path) != ".png") {
        m_film.emplace(m_path, width, height, frameRate);
    }
}

void FilmWriter::add(Pixels pixels, FrameIndex number, const Progress& progress) {
    m_film ? m_film->add(pixels, progress)
           : writePng(numberedPicture(m_path, number, m_last), m_width, m_height, pixels);
}

void FilmWriter::commit(const Progress& progress) {
    if (m_film) {
        m_film->commit(progress);
    }
}

} // namespace shoal
