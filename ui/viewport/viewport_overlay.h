#pragma once

#include "render/camera.h"
#include "sim/frame.h"

class QPainter;
class QString;

namespace shoal {

/// Draws the axis indicator, the grid's spacing, the frame's captions and, for an empty scene,
/// advice on how to begin.
void paintViewportOverlay(QPainter& painter, const Frame& frame, const Camera& camera,
                          bool sceneIsEmpty);

/// Draws the colour legend of the first selected object that has one, or else that of the first
/// object with one.
void paintLegend(QPainter& painter, const Frame& frame, const Camera& camera,
                 const std::vector<ObjectId>& selection);

/// Draws a short text on a dark background beside a pixel.
void paintReadout(QPainter& painter, const QString& text, Vec2 pixel, const Camera& camera);

/// Draws the legend for a watched boid's steering arrows, with the magnitude of each.
void paintArrowKey(QPainter& painter, const Frame& frame);

/// Lists what the colours of an overlay mean, at the right.
void paintColorKeys(QPainter& painter, const Frame& frame, const Camera& camera);

} // namespace shoal
