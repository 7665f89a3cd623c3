#pragma once

#include "kit/colors.h"
#include "objects/maze/maze_look.h"

#include <QPainter>

/// The shapes by which the maze view and its legend tell cells apart without colour.
namespace shoal {

/// Black or white, whichever reads better on `background`.
QColor inkOn(Color background);

/// A frame for the frontier, a heavy one for the current cell, a round S for the start and a square
/// G for the goal. The other marks have none.
void paintMarkGlyph(QPainter& painter, Mark mark, const QRectF& cell,
                    const CellImage::Palette& palette);

void paintPathLine(QPainter& painter, const QPolygonF& corners, double cellPixels);

/// An arrow of this length about `center`.
void paintArrow(QPainter& painter, QPointF center, QPointF direction, double length,
                const QColor& color);

QFont fontOf(QFont font, double pixels, bool bold = false);

} // namespace shoal
