#pragma once

#include "render/camera.h"
#include "sim/frame.h"

class QPainter;

namespace shoal {

/// What is written over the viewport: which way the axes point, the grid's spacing, and for an
/// empty scene how to begin.
void paintViewportOverlay(QPainter& painter, const Frame& frame, const Camera& camera,
                          bool sceneIsEmpty);

} // namespace shoal
