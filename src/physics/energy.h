#pragma once

#include "physics/particles.h"
#include "physics/surroundings.h"

namespace shoal {

/// Returns the total momentum of a batch, in kg·m/s.
Vec3 momentumOf(const ParticleBatch& batch);

/// Returns the potential energy of a batch, in joules: in gravity, from 0 at the origin; in the
/// fields of attractors and repellors; and in the springs of penalty contacts. Agents have none.
double potentialEnergyOf(const ParticleBatch& batch, const Surroundings& world);

} // namespace shoal
