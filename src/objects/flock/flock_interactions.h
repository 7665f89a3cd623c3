#pragma once

// What a flock takes from the rest of the scene: its prey, its predators and its rules' values.

#include "flock/extra_steering.h"
#include "objects/flock/flock_settings.h"
#include "sim/behaviour.h"

namespace shoal {

/// Resolves the names in a flock's settings, at a time in seconds from frame 0. Rules without a
/// formula are left out.
ExtraRules extraRulesOf(const FlockSettings& settings, const Context& context, double time);

/// Starts again each boid of `prey` that the context's flock catches in this interval, and returns
/// how many those are.
std::int64_t catchPrey(ParticleBatch& prey, const Surroundings& surroundings,
                       const Context& context);

} // namespace shoal
