#pragma once

#include "objects/obstacle/model_library.h"
#include "objects/obstacle/obstacle_settings.h"

namespace shoal {

/// Returns the render mesh of an obstacle, without its placement and colour. `model` is used only
/// if the shape is a mesh.
MeshInstance meshOf(const ObstacleSettings& settings, const std::shared_ptr<const Model>& model,
                    int dimensions);

/// Adds the handles that resize the obstacle's shape.
void addShapeHandles(const ObstacleSettings& settings, const Placement& placement, int dimensions,
                     Picture& picture);

} // namespace shoal
