#include "figures/maze_panels.h"

#include "figures/cell_glyphs.h"
#include "figures/maze_rulers.h"
#include "figures/number_text.h"
#include "objects/maze/maze_settings.h"

#include <QObject>

namespace shoal {
namespace {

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
    if (effectiveHeuristic(used) == Heuristic::Custom) {
        // The identity of a formula's heuristic begins with its text.
        parts << "h = " +
                     QString::fromStdString(used.custom.identity).section('\n', 0, -2).simplified();
    } else if (used.heuristic != Heuristic::Auto && effectiveHeuristic(used) == used.heuristic) {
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
    return used.listed.cells ? QObject::tr("Opened steps as %1").arg(parts.join(", "))
                             : parts.join(", ");
}

std::vector<QRect> MazePanels::arrange(QSize canvas, QSize cells, std::size_t count,
                                       int titlePixels) {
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
                .adjusted(0, titlePixels, -panelGapPixels, 0));
    }
    return panels;
}

void MazePanels::paint(QPainter& painter, std::span<const QRect> panels, const MazeView& view,
                       const MazeDetail& search, const QColor& paper,
                       const std::function<void(const MazeDetail&, std::size_t panel)>& decorate,
                       const QStringList& titles) {
    m_painters.resize(panels.size());
    const int titlePixels = panels.front().top();
    const QFont font = painter.font();
    for (std::size_t i = 0; i < panels.size(); ++i) {
        const MazeDetail& each = searchOf(search, i);
        painter.save();
        if (titlePixels > 0) {
            // The title stands right above the column numbers, however tall the panel is.
            const int gap = std::max(int(view.origin.y()) - 2 * titlePixels, 0);
            const QRect title(panels[i].topLeft() + QPoint(0, gap - titlePixels),
                              QSize(panels[i].width(), titlePixels));
            QString text =
                QObject::tr("%1  ·  %2 expanded").arg(titleOf(each), countText(each.expanded));
            if (qsizetype(i) < titles.size()) {
                text = titles[qsizetype(i)];
            } else if (!each.inputs.showsEnds) {
                text.clear();
            } else if (each.mistake) {
                text += "  ·  " + QObject::tr("step %1 is wrong").arg(each.mistake->step);
            } else if (each.status != SearchStatus::Searching) {
                text += "  ·  " + (each.length
                                       ? QObject::tr("length %1").arg(roundedText(*each.length, 2))
                                       : QObject::tr("no path"));
            }
            painter.fillRect(title, text.isEmpty() ? paper : toQColor(defaultWallColor));
            painter.setPen(Qt::white);
            drawFittedText(painter, title.adjusted(4, 0, -4, 0), Qt::AlignHCenter, text);
        }
        painter.translate(panels[i].topLeft());
        const QRect area({0, 0}, panels[i].size());
        painter.setClipRect(area, Qt::IntersectClip);
        m_painters[i].paint(painter, area, view, each);
        decorate(each, i);
        painter.setFont(font);
        paintRulers(painter, area.size(), cellsOf(each), view, paper);
        painter.restore();
    }
}

} // namespace shoal
