#pragma once

#include "render/camera.h"
#include "sim/frame.h"

class QPainter;
class QRectF;
class QString;

namespace shoal {

/// What is written over the viewport: which way the axes point, the grid's spacing, and for an
/// empty scene how to begin.
void paintViewportOverlay(QPainter& painter, const Frame& frame, const Camera& camera,
                          bool sceneIsEmpty);

/// That of the first selected object that has one, or else of the first of all.
void paintLegend(QPainter& painter, const Frame& frame, const Camera& camera,
                 const std::vector<ObjectId>& selection);

/// A few words on a plate beside a pixel.
void paintReadout(QPainter& painter, const QString& text, Vec2 pixel, const Camera& camera);

/// What the arrows on a watched boid mean, and how long each is.
void paintArrowKey(QPainter& painter, const Frame& frame);

/// The objects' warnings, at the bottom of an area.
void paintWarnings(QPainter& painter, const Frame& frame, const QRectF& area);

} // namespace shoal
