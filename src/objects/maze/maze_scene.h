#pragma once

#include "objects/maze/maze_settings.h"
#include "scene/scene.h"
#include "scene/world_settings.h"

/// Builds ready-to-run scenes around a maze.
namespace shoal {

/// Returns a scene with one maze, which has only the key `rows` and the ends that are marked.
Scene bareMazeScene(const Grid& grid, const MarkedEnds& ends = {});

/// Returns a scene with one maze, bounds that fit it, the start and goal of
/// `chooseEnds`, and a speed at which the search takes about ten seconds.
Scene playableMazeScene(const Grid& grid, const MarkedEnds& marked = {}, double cellSize = 1);

/// Returns a playable scene with random walls.
Scene randomMazeScene(std::uint64_t seed);

/// Returns the keys of a small random maze that fits the world. `earlier` is the number of mazes
/// that the scene already has.
Value starterMazeKeys(const WorldSettings& world, int earlier);

/// Returns the `bounds` that fit a maze at the origin.
Value boundsRoundMaze(int width, int height, double cellSize = 1);

/// Returns the scene's first maze, or null if it has none.
const SceneObject* firstMaze(const Scene& scene);

} // namespace shoal
