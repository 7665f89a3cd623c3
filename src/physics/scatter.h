#pragma once

#include "core/random.h"
#include "physics/particles.h"
#include "physics/surroundings.h"

namespace shoal {

/// Returns random centres for spheres that are wholly inside `region`, and clear of obstacles and
/// of each other (random sequential addition). Spheres that collide are also kept clear of the
/// colliding particles in `others`, and an Error is thrown if they do not fit. Spheres that do not
/// collide may overlap if they would fill a fifth of the region, or if they are very many.
/// With `staysInLevel`, all the centres are inside a level.
std::vector<Vec3> scatter(int count, const ParticleMaterial& material, const Box& region,
                          const ParticleStore& others, const Surroundings& surroundings,
                          Random& random, const Progress& progress, bool staysInLevel = false);

} // namespace shoal
