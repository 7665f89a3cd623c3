#pragma once

#include "batch/run_export.h"
#include "figures/maze_slide.h"

/// Exports the maze view as pictures and films. The process must have a QGuiApplication, for its
/// fonts. Every failure throws Error.
namespace shoal {

struct MazeFilmPlan {
    /// The name of the maze.
    std::string maze;
    SlideOptions slide;
    /// The expansions that each second of the film shows. Without a pace it is the scene's own.
    std::optional<double> pace;
    /// Without a range, the film runs until the searches have ended, and then holds their answer.
    std::optional<FrameRange> frames;
};

void exportMazePicture(const Frame& frame, const std::string& maze, const SlideOptions& options,
                       const FilePath& path);

/// See FilmWriter for the kinds of file.
void exportMazeFilm(Scene scene, const Catalog& catalog, const MazeFilmPlan& plan,
                    const FilePath& path, const Progress& progress);

} // namespace shoal
