#include "figures/maze_view.h"

#include <algorithm>
#include <cmath>

namespace shoal {
namespace {

constexpr double smallestCellPixels = 0.02;
constexpr double largestCellPixels = 240;
constexpr double largestFittedCellPixels = 160;

} // namespace

MazeView MazeView::fitting(const QRectF& cells, const QRectF& area) {
    double pixels =
        std::clamp(std::min(area.width() / cells.width(), area.height() / cells.height()),
                   smallestCellPixels, largestFittedCellPixels);
    if (pixels > 6) { // Whole pixels make every cell the same size.
        pixels = std::floor(pixels);
    }
    return {(area.center() - cells.center() * pixels).toPoint(), pixels};
}

Cell MazeView::cellAt(QPointF pixel) const {
    const QPointF place = (pixel - origin) / cellPixels;
    const auto whole = [](double number) { return int(std::clamp(std::floor(number), -1e6, 1e6)); };
    return {whole(place.x()), whole(place.y())};
}

QRectF MazeView::rectOf(Cell cell) const {
    return rectOf(QRect(cell.x, cell.y, 1, 1));
}

QRectF MazeView::rectOf(const QRect& cells) const {
    return {origin + QPointF(cells.topLeft()) * cellPixels, QSizeF(cells.size()) * cellPixels};
}

QRect MazeView::cellsIn(const QRectF& area, QSize cells) const {
    const Cell first = cellAt(area.topLeft());
    const Cell last = cellAt(area.bottomRight());
    return QRect(QPoint(first.x, first.y), QPoint(last.x, last.y)) & QRect({0, 0}, cells);
}

void MazeView::zoom(double factor, QPointF pixel) {
    const double pixels = std::clamp(cellPixels * factor, smallestCellPixels, largestCellPixels);
    origin = pixel + (origin - pixel) * (pixels / cellPixels);
    cellPixels = pixels;
}

} // namespace shoal
