#pragma once

#include "objects/springs/cloth_settings.h"
#include "sim/frame.h"

namespace shoal {

/// Adds the threads or the surface, coloured by stress, and the legend. The picture has the nodes.
void drawCloth(const ClothSettings& settings, const ClothGrid& grid, Color color, Picture& picture);

} // namespace shoal
