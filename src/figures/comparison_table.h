#pragma once

#include "objects/maze/maze_detail.h"

#include <QPainter>

/// The figures by which a maze's searches are compared.
namespace shoal {

struct FigureHeading {
    QString title;
    QString help;
};

/// Returns the headings of the figures. The last is the time, which differs from run to run.
std::vector<FigureHeading> figureHeadings();
/// Returns one search's figures so far, in the order of the headings.
QStringList figuresOf(const MazeDetail& search);

/// Returns the height that `paintComparison` needs in that font.
int comparisonHeight(const MazeDetail& maze, const QFont& font);
/// Paints a row for each search, in the painter's font and pen. It leaves out the time, so that the
/// same scene always gives the same picture.
void paintComparison(QPainter& painter, const QRectF& area, const MazeDetail& maze);

} // namespace shoal
