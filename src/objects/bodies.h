#pragma once

#include "sim/behaviour.h"

/// What all the types that own a batch of bodies do alike.
namespace shoal {

/// Throws Error if the world cannot take so many more.
void requireRoom(double count, const ParticleStore& particles);

/// Carries out a grab or a release on the object's batch.
void handleGrab(const Event& gesture, const Context& context, ParticleStore& particles);

} // namespace shoal
