#include "maze/maze_panels.h"

#include "kit/number_text.h"
#include "maze/cell_glyphs.h"
#include "objects/maze/maze_settings.h"

#include <QObject>

namespace shoal {
namespace {

constexpr int titlePixels = 22;
constexpr int panelGapPixels = 2;

} // namespace

const MazeDetail& searchOf(const MazeDetail& maze, std::size_t number) {
    return number == 0 || number > maze.rivals.size() ? maze : maze.rivals[number - 1];
}

QString titleOf(const MazeDetail& search) {
    const SearchSettings& used = search.used;
    QStringList parts{QString::fromStdString(toText(used.algorithm))};
    if (used.algorithm != search.inputs.settings.algorithm) {
        parts.front() = QObject::tr("A* for %1")
                            .arg(QString::fromStdString(toText(search.inputs.settings.algorithm)));
    }
    if (used.heuristic != Heuristic::Auto && effectiveHeuristic(used) == used.heuristic) {
        parts << QString::fromStdString(findProperty(mazeTable().properties(), "heuristic")
                                            ->shape.choices[std::size_t(used.heuristic)]
                                            .label);
    }
    if (used.weight != 1) {
        parts << QObject::tr("weight %1").arg(used.weight);
    }
    if (used.smooth) {
        parts << QObject::tr("smoothed");
    }
    return parts.join(", ");
}

std::vector<QRect> MazePanels::arrange(QSize canvas, QSize cells, std::size_t count) {
    const int all = int(count);
    const auto sizeWith = [&](int columns) {
        return QSize((canvas.width() + panelGapPixels) / columns,
                     canvas.height() / ((all + columns - 1) / columns));
    };
    const auto zoomWith = [&](int columns) {
        return std::min(double(sizeWith(columns).width()) / cells.width(),
                        double(sizeWith(columns).height() - titlePixels) / cells.height());
    };
    const int columns = std::ranges::max({all, (all + 1) / 2, 1}, {}, zoomWith);
    const QSize size = sizeWith(columns);
    std::vector<QRect> panels;
    panels.reserve(count);
    for (int i = 0; i < all; ++i) {
        panels.push_back(
            QRect(QPoint(i % columns * size.width(), i / columns * size.height()), size)
                .adjusted(0, all > 1 ? titlePixels : 0, -panelGapPixels, 0));
    }
    return panels;
}

void MazePanels::paint(QPainter& painter, QSize canvas, const MazeView& view,
                       const MazeDetail& search,
                       const std::function<void(const MazeDetail&)>& decorate) {
    m_painters.resize(1 + search.rivals.size());
    const std::vector<QRect> panels =
        arrange(canvas, {search.cells.width, search.cells.height()}, m_painters.size());
    for (std::size_t i = 0; i < panels.size(); ++i) {
        const MazeDetail& each = searchOf(search, i);
        painter.save();
        if (panels.size() > 1) {
            const QRect title(panels[i].topLeft() - QPoint(0, titlePixels),
                              QSize(panels[i].width(), titlePixels));
            QString text =
                QObject::tr("%1  ·  %2 expanded").arg(titleOf(each), countText(each.expanded));
            if (each.status != SearchStatus::Searching) {
                text += "  ·  " + (each.length
                                       ? QObject::tr("length %1").arg(roundedText(*each.length, 2))
                                       : QObject::tr("no path"));
            }
            painter.fillRect(title, toQColor(defaultWallColor));
            painter.setPen(Qt::white);
            painter.drawText(title, Qt::AlignCenter,
                             painter.fontMetrics().elidedText(text, Qt::ElideRight, title.width()));
        }
        painter.translate(panels[i].topLeft());
        const QRect area({0, 0}, panels[i].size());
        painter.setClipRect(area, Qt::IntersectClip);
        m_painters[i].paint(painter, area, view, each);
        decorate(each);
        painter.restore();
    }
}

} // namespace shoal
