#pragma once

#include "physics/particles.h"
#include "physics/surroundings.h"

#include <bitset>

namespace shoal {

/// The most particles that `flyUnderLaws` takes at once.
inline constexpr std::size_t lawBlockSize = 256;

/// Moves those of the particles through the whole interval that meet no surface, and that need only
/// a few Runge-Kutta steps. Returns which ones it has moved. The field must have only laws, which
/// are evaluated for all the particles at once. A particle's result does not depend on the others.
std::bitset<lawBlockSize> flyUnderLaws(std::span<Particle> particles, const ParticleBatch& batch,
                                       const AccelerationField& field,
                                       const Surroundings& surroundings);

} // namespace shoal
