#pragma once

// Helpers for the types of object that own a batch of bodies.

#include "sim/behaviour.h"

namespace shoal {

/// Throws Error if `count` more particles would exceed the world's limit.
void requireParticleCapacity(double count, const ParticleStore& particles);

/// Attaches a mouse joint to one of the object's bodies for a Grab, or removes it for a Release.
void handleGrab(const Event& gesture, const Context& context, ParticleStore& particles);

} // namespace shoal
