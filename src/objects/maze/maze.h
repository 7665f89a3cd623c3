#pragma once

#include "roadmap/maze_guide.h"
#include "sim/catalog.h"

namespace shoal {

ObjectType mazeType();

struct Entity;

/// Returns the layout of a maze for a flock to follow, or nothing unless the entity is an active
/// maze.
std::optional<MazeCourse> courseOf(const Entity& entity, const WorldSettings& world);

} // namespace shoal
