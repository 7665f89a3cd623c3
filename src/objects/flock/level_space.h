#pragma once

#include "physics/obstacles.h"

namespace shoal {

/// Returns whether enough of a box is inside a level for things that start in the box to be meant
/// for the level. Of a dungeon's bounding box, that may be only a few percent.
bool reachesIntoLevel(const Box& box, const Obstacles& obstacles);

} // namespace shoal
