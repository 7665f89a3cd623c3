#pragma once

#include "objects/maze/maze_detail.h"

#include <QPainter>
#include <QPalette>

namespace shoal {

/// Lays out and paints the explanation of a search's latest step: the pseudocode, what the step did
/// and why, its neighbours, and the best of the frontier. It takes the largest font, up to the
/// given one, at which all of that fits its area, so nothing is ever cut off.
class ExplanationSheet {
public:
    /// The search must outlive the sheet.
    ExplanationSheet(const MazeDetail& search, const QRectF& area, const QFont& largest);

    /// It depends on the algorithm and the area, and stays the same from step to step.
    const QFont& font() const { return m_font; }

    void paint(QPainter& painter, const QPalette& colors) const;

private:
    /// Each of these paints from `top` downwards, and returns the top of the next part.
    double paintPseudocode(QPainter& painter, double top, const QPalette& colors) const;
    double paintStep(QPainter& painter, double top) const;
    void paintFrontier(QPainter& painter, double top, const QPalette& colors) const;

    int neighbourRows() const;

    const MazeDetail& m_search;
    QRectF m_area;
    QFont m_font;
    /// The height of a line of text.
    double m_line = 0;
};

} // namespace shoal
