#pragma once

#include "objects/flock/flock_settings.h"
#include "objects/obstacle/model_library.h"
#include "sim/behaviour.h"

namespace shoal {

/// Returns whether this many copies of a model have too many triangles, so that darts are drawn
/// instead.
bool hasTooManyTriangles(const Model& model, std::size_t boids);

/// Draws the boids. `model` is null unless the shape is a mesh.
void describeBoids(const ParticleBatch& boids, const FlockSettings& settings,
                   const std::shared_ptr<const Model>& model, const Context& context,
                   Picture& picture);

/// Draws one boid's field of view, its neighbours, and an arrow for each of its steering terms.
void describeSteering(const ParticleBatch& boids, std::uint32_t id, const FlockSettings& settings,
                      SteeringModel steeringModel, const Context& context, Picture& picture);

void describeLure(const Lure& lure, const Context& context, Picture& picture);

} // namespace shoal
