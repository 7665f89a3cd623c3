#pragma once

#include "objects/springs/cloth_settings.h"
#include "sim/frame.h"

namespace shoal {

/// Adds the threads or the surface, coloured by strain, and the legend. The picture must already
/// have its extent and a sphere for each node.
void drawCloth(const ClothSettings& settings, const ClothGrid& grid, Color color, Picture& picture);

} // namespace shoal
