#include "maze/maze_legend.h"

#include "kit/number_text.h"
#include "maze/cell_glyphs.h"
#include "objects/maze/maze_overlay.h"

namespace shoal {
namespace {

constexpr int swatchPixels = 17;
constexpr int labelGapPixels = 5;
constexpr int entryGapPixels = 13;
constexpr int linePixels = 21;

} // namespace

MazeLegend::MazeLegend() : m_entries(1), m_swatches(mazePalette(defaultWallColor)) {
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void MazeLegend::describe(const MazeDetail& maze) {
    const auto uses = [&](Algorithm algorithm) {
        return maze.used.algorithm == algorithm ||
               std::ranges::any_of(maze.rivals, [&](const MazeDetail& rival) {
                   return rival.used.algorithm == algorithm;
               });
    };
    std::vector<Entry> entries{{tr("Open"), swatchOf(openTerrain, Mark::None)},
                               {tr("Wall"), swatchOf(wallTerrain, Mark::None)},
                               {tr("Costly"), swatchOf(5, Mark::None)},
                               {tr("Frontier"), swatchOf(openTerrain, Mark::Frontier)},
                               {tr("Explored"), swatchOf(openTerrain, Mark::Explored)},
                               {tr("Current"), swatchOf(openTerrain, Mark::Current)},
                               {tr("Path"), swatchOf(openTerrain, Mark::Path)},
                               {tr("Start"), swatchOf(openTerrain, Mark::Start)},
                               {tr("Goal"), swatchOf(openTerrain, Mark::Goal)}};
    if (uses(Algorithm::Bidirectional)) {
        entries.push_back({tr("From the goal"), swatchOf(openTerrain, Mark::BackExplored)});
    }
    entries.push_back(
        {maze.overlay
             ? (maze.overlay->flow
                    ? tr("Flow field: yellow at the goal, blue at %1; pink has no way there")
                    : tr("Clearance: yellow is tight, blue is %1; pink is too tight for the agent"))
                   .arg(roundedText(maze.overlay->greatest, 1))
         : uses(Algorithm::Jps) || uses(Algorithm::JpsPlus)
             ? tr("JPS marks only jump points; purple lines are this step's scans, dashed if they "
                  "find none")
         : uses(Algorithm::Theta)
             ? tr("Theta*: lines lead to parents; purple ones are this step's lines of sight, "
                  "dashed if blocked")
             : tr("Close up: g top left, h top right, f = g + h below; arrows point to parents")});
    if (entries != m_entries || m_swatches != *maze.cells.palette) {
        m_entries = std::move(entries);
        m_swatches = *maze.cells.palette;
        updateGeometry();
        update();
    }
}

std::vector<QRect> MazeLegend::arrange(int width) const {
    std::vector<QRect> places;
    QPoint next;
    for (const Entry& entry : m_entries) {
        const int needed = (entry.swatch ? swatchPixels + labelGapPixels : 0) +
                           fontMetrics().horizontalAdvance(entry.label);
        if (next.x() > 0 && next.x() + needed > width) {
            next = {0, next.y() + linePixels};
        }
        places.emplace_back(next, QSize(needed, linePixels));
        next.rx() += needed + entryGapPixels;
    }
    return places;
}

int MazeLegend::heightForWidth(int width) const {
    return arrange(width).back().bottom() + 1;
}

void MazeLegend::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paint(painter, width(), palette());
}

void MazeLegend::paint(QPainter& painter, int width, const QPalette& colors) const {
    painter.setRenderHint(QPainter::Antialiasing);
    const std::vector<QRect> places = arrange(width);
    for (std::size_t i = 0; i < places.size(); ++i) {
        painter.setPen(
            colors.color(m_entries[i].swatch ? QPalette::WindowText : QPalette::PlaceholderText));
        painter.drawText(places[i], Qt::AlignRight | Qt::AlignVCenter, m_entries[i].label);
        if (!m_entries[i].swatch) {
            continue;
        }
        const std::uint8_t swatch = *m_entries[i].swatch;
        const Mark mark = markOf(swatch);
        const Color color = m_swatches[swatch].color;
        const QRectF cell(places[i].topLeft() + QPoint(0, 2), QSize(swatchPixels, swatchPixels));
        if (mark != Mark::Start && mark != Mark::Goal) {
            painter.setPen(QColor(0, 0, 0, 70));
            painter.setBrush(toQColor(color));
            painter.drawRect(cell - (QMarginsF() + 0.5));
        }
        paintMarkGlyph(painter, mark, cell, m_swatches);
        if (mark == Mark::Explored) {
            paintArrow(painter, cell.center(), {-1, 0}, swatchPixels / 2.0, textColorOn(color));
        } else if (mark == Mark::Path) {
            const QPointF half(swatchPixels / 2.0 - 1, 0);
            paintPathLine(painter, QPolygonF({cell.center() - half, cell.center() + half}),
                          swatchPixels);
        } else if (terrainOf(swatch) > openTerrain) {
            painter.setPen(textColorOn(color));
            painter.drawText(cell, Qt::AlignCenter, QString::number(terrainOf(swatch)));
        }
    }
}

} // namespace shoal
