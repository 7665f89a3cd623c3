#include "figures/comparison_table.h"

#include "figures/cell_glyphs.h"
#include "figures/maze_panels.h"
#include "figures/number_text.h"

#include <QObject>

namespace shoal {
namespace {

double rowHeightOf(const QFont& font) {
    return 1.25 * QFontMetricsF(font).height();
}

} // namespace

std::vector<FigureHeading> figureHeadings() {
    return {{QObject::tr("Length"), ""},
            {QObject::tr("Excess"),
             QObject::tr(
                 "Over the shortest way from cell to cell. A line at any angle can be shorter.")},
            {QObject::tr("Expanded"), QObject::tr("Cells taken off the frontier.")},
            {QObject::tr("Peak"), QObject::tr("The most cells that were on the frontier at once.")},
            {QObject::tr("Time"), QObject::tr("For the whole search, run by itself.")}};
}

QStringList figuresOf(const MazeDetail& search) {
    const auto& [optimum, seconds] = search.yardstick;
    QString excess;
    if (search.length && optimum) {
        const double percent = *optimum > 0 ? 100 * (*search.length / *optimum - 1) : 0;
        excess =
            std::abs(percent) < 1e-7
                ? "0 %"
                : QString::asprintf(std::abs(percent) < 0.1 ? "%+.3f %%" : "%+.1f %%", percent);
    }
    return {search.mistake                          ? QObject::tr("wrong step")
            : search.length                         ? roundedText(*search.length, 2)
            : search.status == SearchStatus::NoPath ? QObject::tr("no path")
                                                    : "…",
            excess, countText(search.expanded), countText(search.peakFrontier),
            search.status == SearchStatus::Searching ? "" : durationText(seconds)};
}

int comparisonHeight(const MazeDetail& maze, const QFont& font) {
    return int(std::ceil(rowHeightOf(font) * double(2 + maze.rivals.size())));
}

void paintComparison(QPainter& painter, const QRectF& area, const MazeDetail& maze) {
    const QFont font = painter.font();
    const double column = area.width() * 0.17;
    double top = area.top();
    const auto paintRow = [&](const QString& title, const QStringList& figures) {
        QRectF room(area.left(), top, area.width() - column * double(figures.size() - 1),
                    rowHeightOf(font));
        drawFittedText(painter, room, Qt::AlignLeft, title);
        for (const QString& figure : figures.first(figures.size() - 1)) {
            room = {room.right(), top, column, room.height()};
            drawFittedText(painter, room.adjusted(4, 0, 0, 0), Qt::AlignRight, figure);
        }
        top += room.height();
    };
    QStringList headings;
    for (const FigureHeading& heading : figureHeadings()) {
        headings << heading.title;
    }
    painter.setFont(fontOf(font, QFontInfo(font).pixelSize(), true));
    paintRow(QObject::tr("Search"), headings);
    painter.setFont(font);
    painter.fillRect(QRectF(area.left(), top - 1, area.width(), 1), painter.pen().color());
    for (std::size_t number = 0; number <= maze.rivals.size(); ++number) {
        paintRow(titleOf(searchOf(maze, number)), figuresOf(searchOf(maze, number)));
    }
}

} // namespace shoal
