#pragma once

#include "core/paths.h"
#include "formats/film.h"
#include "render/camera.h"
#include "sim/world.h"

/// Exports whole runs to files, for both the editor and shoal-cli. Every failure throws Error, and
/// leaves no half-written file.

namespace shoal {

/// Selects the frames `first`, `first` + `every` and so on. The frame `last` is always included.
struct FrameRange {
    FrameIndex first = 0;
    FrameIndex last = 0;
    FrameIndex every = 1;
};

/// Throws Error if an object cannot start.
void requireRunning(const World& world);

/// The files that `exportRun` writes. An empty path skips that file. Cloths and navmeshes are
/// written as they are at the last frame.
struct RunFiles {
    FilePath state;
    FilePath metrics;
    FilePath gltf;
    FilePath obj;
};

/// Steps a new World to the end of the range, and writes the files. Returns the seconds that were
/// spent in stepping.
double exportRun(World& world, const std::vector<Measurement>& columns, const FrameRange& range,
                 const RunFiles& files, const Progress& progress);

/// The size in pixels and the camera of an exported picture or film.
struct Shot {
    int width = 1280;
    int height = 720;
    /// Without a camera, the view is chosen to show everything in the first frame.
    std::optional<CameraSettings> camera;
};

void exportPicture(const Frame& frame, const Shot& shot, const FilePath& path);

/// Renders a range of frames as an MP4 or a GIF. A name that ends in .png gives one numbered
/// picture per frame instead. `last` is left out unless it is a whole number of steps of `every`
/// from `first`.
void exportFilm(World& world, const FrameRange& range, const Shot& shot, const FilePath& path,
                const Progress& progress);

/// Writes pictures as an MP4 or a GIF or, for a name that ends in .png, as numbered files.
class FilmWriter {
public:
    /// `last` is the greatest number that a picture may have.
    FilmWriter(FilePath path, int width, int height, double frameRate, FrameIndex last);

    void add(Pixels pixels, FrameIndex number, const Progress& progress);
    void commit(const Progress& progress);
    bool isVideo() const { return m_film.has_value(); }

private:
    FilePath m_path;
    int m_width;
    int m_height;
    FrameIndex m_last;
    std::optional<Film> m_film;
};

/// Inserts a frame's number before the extension, as in "fish-0012.png".
FilePath numberedPicture(const FilePath& path, FrameIndex frame, FrameIndex last);

} // namespace shoal
