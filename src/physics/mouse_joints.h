#pragma once

#include "physics/particles.h"
#include "physics/surroundings.h"

namespace shoal {

/// Gives each body that a mouse joint holds the velocity that takes it to its target within the
/// surroundings' interval. Drops the joints whose bodies have died.
void aimMouseJoints(ParticleBatch& batch, const Surroundings& surroundings);

/// Puts each held body exactly on its target, with the velocity that `aimMouseJoints` gave it.
void finishMouseJoints(ParticleBatch& batch, const Surroundings& surroundings);

} // namespace shoal
