#pragma once

#include "physics/particles.h"
#include "physics/surroundings.h"
#include "sim/frame.h"

namespace shoal {

/// Adds the contacts to a Frame's overlay. Each has a point and its normal. Between particles a
/// line joins their centres instead, so that the chains of force through a heap show. Width and
/// colour follow the force.
void describeContacts(const ParticleStore& store, const Surroundings& surroundings, Frame& frame);

} // namespace shoal
