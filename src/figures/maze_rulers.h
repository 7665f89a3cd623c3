#pragma once

#include "figures/maze_view.h"

#include <QPainter>

/// The numbers of a maze's columns along its top, and of its rows down its left side.
namespace shoal {

/// Returns the part of a panel of that size that is left for the cells, beside the numbers.
QRectF areaWithinRulers(QSize panel, QSize cells, const QFont& font);

/// Draws the numbers in the painter's font. Where the maze's edge is outside the panel, they stay
/// at the panel's edge, on a band of the `paper` colour.
void paintRulers(QPainter& painter, QSize panel, QSize cells, const MazeView& view,
                 const QColor& paper);

} // namespace shoal
