#include "figures/maze_rulers.h"

#include "figures/cell_glyphs.h"

namespace shoal {
namespace {

constexpr double rulerPaddingPixels = 5;

/// Returns the width of the left ruler, and the height of the top one.
QSizeF rulerSize(QSize cells, const QFont& font) {
    const QFontMetricsF metrics(font);
    return {metrics.horizontalAdvance(QString::number(cells.height() - 1)) + 2 * rulerPaddingPixels,
            metrics.height() + 2};
}

/// Returns 1, 2 or 5 times a power of ten: how many cells apart the numbers must be.
int numberingStep(double neededPixels, double cellPixels) {
    for (int power = 1;; power *= 10) {
        for (const int digit : {1, 2, 5}) {
            if (digit * power * cellPixels >= neededPixels) {
                return digit * power;
            }
        }
    }
}

} // namespace

QRectF areaWithinRulers(QSize panel, QSize cells, const QFont& font) {
    const QSizeF ruler = rulerSize(cells, font);
    return QRectF({0, 0}, panel).adjusted(ruler.width(), ruler.height(), -9, -6);
}

void paintRulers(QPainter& painter, QSize panel, QSize cells, const MazeView& view,
                 const QColor& paper) {
    const QRect visible = view.cellsIn(QRectF({0, 0}, panel), cells);
    if (visible.isEmpty()) {
        return;
    }
    const QSizeF ruler = rulerSize(cells, painter.font());
    const QRectF seen = view.rectOf(visible);
    const double top = std::max(view.origin.y() - ruler.height(), 0.0);
    const double left = std::max(view.origin.x() - ruler.width(), 0.0);
    painter.fillRect(QRectF(seen.left(), top, seen.width(), ruler.height()), paper);
    painter.fillRect(QRectF(left, seen.top(), ruler.width(), seen.height()), paper);
    painter.setPen(textColorOn(Color::fromHex(paper.rgb())));

    const double width = painter.fontMetrics().horizontalAdvance(QString::number(cells.width()));
    const int across = numberingStep(1.25 * width, view.cellPixels);
    for (int x = visible.left() / across * across; x <= visible.right(); x += across) {
        if (const double middle = view.centerOf({x, 0}).x(); middle >= left + ruler.width()) {
            painter.drawText(QRectF(middle - width, top, 2 * width, ruler.height()),
                             Qt::AlignCenter, QString::number(x));
        }
    }
    const int down = numberingStep(1.1 * ruler.height(), view.cellPixels);
    for (int y = visible.top() / down * down; y <= visible.bottom(); y += down) {
        if (const double middle = view.centerOf({0, y}).y(); middle >= top + ruler.height()) {
            painter.drawText(QRectF(left, middle - ruler.height() / 2,
                                    ruler.width() - rulerPaddingPixels, ruler.height()),
                             Qt::AlignRight | Qt::AlignVCenter, QString::number(y));
        }
    }
}

} // namespace shoal
