#pragma once

#include "core/random.h"
#include "search/maze_generators.h"

namespace shoal {

/// Returns a perfect maze of 2 × `rooms` + 1 cells along each axis. The rooms are the cells whose
/// coordinates are both odd, and openings between them form a spanning tree. `generator` must be
/// one of the first five.
Grid spanningTree(Cell rooms, Generator generator, Random& random);

} // namespace shoal
