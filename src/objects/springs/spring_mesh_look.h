#pragma once

#include "objects/springs/spring_mesh_settings.h"
#include "sim/behaviour.h"

namespace shoal {

/// Draws a mesh's springs as coils or lines, coloured by their strain, and in 2D fills the areas
/// that they enclose. The picture must have a sphere for each node already.
void drawSprings(const SpringMeshSettings& settings, const ParticleBatch& mesh,
                 const Context& context, Picture& picture);

} // namespace shoal
