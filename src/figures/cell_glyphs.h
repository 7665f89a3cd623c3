#pragma once

#include "figures/colors.h"
#include "objects/maze/maze_look.h"
#include "search/search.h"

#include <QPainter>

/// The shapes by which the maze view and its legend tell cells apart without colour.
namespace shoal {

/// Returns a dark colour or white, whichever is more legible on `background`.
QColor textColorOn(Color background);

/// Draws a frame for the frontier, a heavy frame for the current cell, a round S for the start and
/// a square G for the goal. The other marks have no glyph.
void paintMarkGlyph(QPainter& painter, Mark mark, const QRectF& cell,
                    const CellImage::Palette& palette);

void paintPathLine(QPainter& painter, const QPolygonF& corners, double cellPixels);

/// Draws an arrow centred on `center`. `length` is in pixels.
void paintArrow(QPainter& painter, QPointF center, QPointF direction, double length,
                const QColor& color);

/// Draws the round sign for what a step did with a neighbour.
void paintOutcomeBadge(QPainter& painter, const QRectF& badge, SearchStep::Outcome outcome);

/// Draws a line of ripples, by which costly ground is told whatever its colour.
void paintRipples(QPainter& painter, const QRectF& cell, const QColor& color);

/// Draws one line of text, centred vertically. If it is too wide, it is drawn smaller.
void drawFittedText(QPainter& painter, const QRectF& room, Qt::Alignment side, const QString& text);

QFont fontOf(QFont font, double pixels, bool bold = false);

} // namespace shoal
