#pragma once

#include "physics/solver.h"

namespace shoal {

/// Gives each body that a mouse joint holds the velocity that takes it to its target within the
/// interval. `batch` is an index into the island's batches. The held bodies must be alive.
void aimMouseJoints(const Island& island, std::size_t batch = 0);

/// Puts each held body exactly on its target, with the velocity that `aimMouseJoints` gave it.
void finishMouseJoints(const Island& island, std::size_t batch = 0);

} // namespace shoal
