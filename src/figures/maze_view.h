#pragma once

#include "search/grid.h"

#include <QRectF>

namespace shoal {

/// The pan and zoom that map a maze's cells to the canvas's pixels.
struct MazeView {
    /// The top left corner of cell 0,0.
    QPointF origin;
    double cellPixels = 1;

    /// Returns the view that shows a range of cells as large as possible, centred in an area.
    static MazeView fitting(const QRectF& cells, const QRectF& area);

    Cell cellAt(QPointF pixel) const;
    QRectF rectOf(Cell cell) const;
    QRectF rectOf(const QRect& cells) const;
    QPointF centerOf(Cell cell) const { return rectOf(cell).center(); }
    /// Returns the maze's cells that are visible in an area of the canvas.
    QRect cellsIn(const QRectF& area, QSize cells) const;

    /// Zooms about a pixel, which stays over the same point of the maze.
    void zoom(double factor, QPointF pixel);
};

template <class Visitor>
void forEachCell(const QRect& cells, Visitor visit) {
    for (int y = cells.top(); y <= cells.bottom(); ++y) {
        for (int x = cells.left(); x <= cells.right(); ++x) {
            visit(Cell{x, y});
        }
    }
}

} // namespace shoal
