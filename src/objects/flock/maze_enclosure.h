#pragma once

#include "core/random.h"
#include "flock/steering.h"
#include "navigation/maze_guide.h"

/// What keeps a flock within the maze that it follows.
namespace shoal {

/// Returns the obstacles that only the maze's followers meet. These are its walls, raised too high
/// to fly over, and with `isFenced` also a fence round its border.
std::vector<Obstacle> enclosureOf(const MazeCourse& course, const Environment& environment,
                                  bool isFenced);

/// Returns random places for so many boids, in the open cells that are the fewest steps from the
/// maze's start. The list is empty if the start is in a wall.
std::vector<Vec3> placesRoundStart(const MazeCourse& course, int count, const FlockRules& rules,
                                   Random& random);

} // namespace shoal
