#include "maze/maze_legend.h"

#include "maze/cell_glyphs.h"

namespace shoal {
namespace {

constexpr int swatchPixels = 17;
constexpr int labelGapPixels = 5;
constexpr int entryGapPixels = 13;
constexpr int linePixels = 21;

} // namespace

MazeLegend::MazeLegend()
    : m_entries{{tr("Open"), swatchOf(openTerrain, Mark::None)},
                {tr("Wall"), swatchOf(wallTerrain, Mark::None)},
                {tr("Costly"), swatchOf(5, Mark::None)},
                {tr("Frontier"), swatchOf(openTerrain, Mark::Frontier)},
                {tr("Explored"), swatchOf(openTerrain, Mark::Explored)},
                {tr("Current"), swatchOf(openTerrain, Mark::Current)},
                {tr("Path"), swatchOf(openTerrain, Mark::Path)},
                {tr("Start"), swatchOf(openTerrain, Mark::Start)},
                {tr("Goal"), swatchOf(openTerrain, Mark::Goal)},
                {tr("Close up: g top left, h top right, f = g + h below; arrows point to parents"),
                 {}}},
      m_swatches(mazePalette(defaultWallColor)) {
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void MazeLegend::setSwatches(const CellImage::Palette& swatches) {
    if (std::exchange(m_swatches, swatches) != swatches) {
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
    painter.setRenderHint(QPainter::Antialiasing);
    const std::vector<QRect> places = arrange(width());
    for (std::size_t i = 0; i < places.size(); ++i) {
        painter.setPen(palette().color(m_entries[i].swatch ? QPalette::WindowText
                                                           : QPalette::PlaceholderText));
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
            paintArrow(painter, cell.center(), {-1, 0}, swatchPixels / 2.0, inkOn(color));
        } else if (mark == Mark::Path) {
            const QPointF half(swatchPixels / 2.0 - 1, 0);
            paintPathLine(painter, QPolygonF({cell.center() - half, cell.center() + half}),
                          swatchPixels);
        } else if (terrainOf(swatch) > openTerrain) {
            painter.setPen(inkOn(color));
            painter.drawText(cell, Qt::AlignCenter, QString::number(terrainOf(swatch)));
        }
    }
}

} // namespace shoal
