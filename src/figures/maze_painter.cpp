#include "figures/maze_painter.h"

#include "figures/cell_glyphs.h"
#include "figures/search_marks.h"
#include "figures/shown_costs.h"

#include <QPaintEngine>

namespace shoal {
namespace {

/// The smallest cell sizes, in pixels, at which each detail is drawn.
constexpr double crispPixels = 2.5;
constexpr double gridLinePixels = 7;
constexpr double glyphPixels = 11;
constexpr double ripplePixels = 24;
constexpr double smallestBadgePixels = 17;

void paintGridLines(QPainter& painter, const QRect& visible, const MazeView& view) {
    const QRect area = view.rectOf(visible).toRect();
    const QColor color(40, 50, 70, view.cellPixels < glyphPixels ? 22 : 40);
    for (int x = visible.left(); x <= visible.right(); ++x) {
        painter.fillRect(qRound(view.rectOf(Cell{x, 0}).left()), area.top(), 1, area.height(),
                         color);
    }
    for (int y = visible.top(); y <= visible.bottom(); ++y) {
        painter.fillRect(area.left(), qRound(view.rectOf(Cell{0, y}).top()), area.width(), 1,
                         color);
    }
}

bool isSvg(const QPainter& painter) {
    return painter.paintEngine()->type() == QPaintEngine::SVG;
}

/// Draws runs of equal cells as rectangles, which stay sharp in an SVG.
void paintRuns(QPainter& painter, const QRect& visible, const MazeView& view, const QImage& image) {
    for (int y = visible.top(); y <= visible.bottom(); ++y) {
        for (int begin = visible.left(), end = begin; begin <= visible.right(); begin = end) {
            while (end <= visible.right() && image.pixel(end, y) == image.pixel(begin, y)) {
                ++end;
            }
            painter.fillRect(view.rectOf(QRect(begin, y, end - begin, 1)).adjusted(0, 0, 0.5, 0.5),
                             image.pixelColor(begin, y));
        }
    }
}

} // namespace

void MazePainter::paint(QPainter& painter, const QRect& area, const MazeView& view,
                        const MazeDetail& search) {
    const CellImage& cells = search.cells;
    updateImage(cells);
    const QRect visible = view.cellsIn(area, m_image.size());
    if (visible.isEmpty()) {
        return;
    }
    painter.setRenderHint(QPainter::SmoothPixmapTransform, view.cellPixels < crispPixels);
    if (search.overlay) {
        paintOverlay(painter, visible, view, *search.overlay);
    } else if (isSvg(painter) && view.cellPixels >= crispPixels) {
        paintRuns(painter, visible, view, m_image);
    } else {
        painter.drawImage(view.rectOf(visible), m_image, visible);
    }
    if (view.cellPixels >= gridLinePixels) {
        paintGridLines(painter, visible, view);
    }

    painter.setRenderHint(QPainter::Antialiasing);
    const bool numbers = view.cellPixels >= numberPixels && !search.overlay;
    if (view.cellPixels >= glyphPixels && !search.overlay) {
        paintGlyphs(painter, visible, view, search);
    }
    if (!search.overlay) {
        paintLinks(painter, visible, view, search);
    }
    paintAgent(painter, view, search);
    QPolygonF path;
    for (const Cell corner : search.pathCorners) {
        path << view.centerOf(corner);
    }
    painter.setOpacity(numbers ? 0.45 : 1);
    paintPathLine(painter, path, view.cellPixels);
    painter.setOpacity(1);
    if (numbers) {
        paintNumbers(painter, visible, view, search);
    }
    if (search.current && search.status == SearchStatus::Searching) {
        const double grow = std::max(0.0, glyphPixels - view.cellPixels) / 2;
        paintMarkGlyph(painter, Mark::Current, view.rectOf(*search.current) + (QMarginsF() + grow),
                       *cells.palette);
    }
    paintLandmarks(painter, view, search);
    if (search.inputs.showsEnds) {
        paintMarkGlyph(painter, Mark::Start, badgeRect(view, search.inputs.ends.start),
                       *cells.palette);
        paintMarkGlyph(painter, Mark::Goal, badgeRect(view, search.inputs.ends.goal),
                       *cells.palette);
    }
    paintMistake(painter, view, search);
}

QRectF MazePainter::badgeRect(const MazeView& view, Cell end) {
    // When zoomed in, the badge shrinks to leave room for the cell's numbers.
    const double share = view.cellPixels >= numberPixels ? 0.26 : 0.92;
    const double side = std::max(smallestBadgePixels, view.cellPixels * share);
    return {view.centerOf(end) - QPointF(side, side) / 2, QSizeF(side, side)};
}

void MazePainter::updateImage(const CellImage& cells) {
    const QSize size(cells.width, cells.height());
    const bool all = m_image.size() != size || *m_cells.palette != *cells.palette;
    if (all) {
        m_image = QImage(size, QImage::Format_RGB32);
        m_glyphs.clear();
    }
    std::array<QRgb, 256> colors{};
    std::ranges::transform(*cells.palette, colors.begin(), [](const CellImage::Swatch& swatch) {
        return toQColor(swatch.color).rgb();
    });
    for (int y = 0; y < size.height(); ++y) {
        if (all || m_cells.rows[y] != cells.rows[y]) {
            std::ranges::transform(*cells.rows[y], reinterpret_cast<QRgb*>(m_image.scanLine(y)),
                                   [&](std::uint8_t swatch) { return colors[swatch]; });
        }
    }
    m_cells = cells;
}

void MazePainter::paintGlyphs(QPainter& painter, const QRect& visible, const MazeView& view,
                              const MazeDetail& search) {
    const double ratio = painter.device()->devicePixelRatio();
    if (m_glyphPixels != view.cellPixels || m_glyphRatio != ratio) {
        m_glyphs.clear();
        m_glyphPixels = view.cellPixels;
        m_glyphRatio = ratio;
    }
    forEachCell(visible, [&](Cell cell) {
        const std::uint8_t swatch = (*m_cells.rows[cell.y])[cell.x];
        if (markOf(swatch) == Mark::None && terrainOf(swatch) <= openTerrain) {
            return;
        }
        // JPS and Theta* have distant parents, which are shown by lines instead of arrows.
        const Visit visit = search.visitOf(cell);
        const bool isFar =
            jumps(search.used.algorithm) || search.used.algorithm == Algorithm::Theta;
        const Cell toParent = isFar ? Cell() : Cell{visit.toParentX, visit.toParentY};
        if (isSvg(painter)) {
            paintGlyph(painter, view.rectOf(cell), swatch, toParent);
        } else {
            painter.drawImage(view.rectOf(cell).topLeft().toPoint(), glyphFor(swatch, toParent));
        }
    });
}

const QImage& MazePainter::glyphFor(std::uint8_t swatch, Cell toParent) {
    QImage& glyph = m_glyphs[{swatch, toParent.x, toParent.y}];
    if (!glyph.isNull()) {
        return glyph;
    }
    const QRectF cell(0, 0, std::ceil(m_glyphPixels), std::ceil(m_glyphPixels));
    glyph = QImage((cell.size() * m_glyphRatio).toSize(), QImage::Format_ARGB32_Premultiplied);
    glyph.setDevicePixelRatio(m_glyphRatio);
    glyph.fill(Qt::transparent);
    QPainter painter(&glyph);
    painter.setRenderHint(QPainter::Antialiasing);
    paintGlyph(painter, cell, swatch, toParent);
    return glyph;
}

void MazePainter::paintGlyph(QPainter& painter, const QRectF& cell, std::uint8_t swatch,
                             Cell step) const {
    const Mark mark = forwardsOf(markOf(swatch));
    const bool numbers = m_glyphPixels >= numberPixels;
    QColor textColor = textColorOn((*m_cells.palette)[swatch].color);
    textColor.setAlpha(numbers || mark == Mark::Frontier ? 210 : 130);
    if (mark == Mark::Frontier) {
        paintMarkGlyph(painter, mark, cell.adjusted(1, 1, 0, 0), *m_cells.palette);
    }
    const QPointF toParent(step.x, step.y);
    if (!toParent.isNull() && m_glyphPixels >= arrowPixels && (mark != Mark::Path || numbers)) {
        paintArrow(painter, cell.center(), toParent, m_glyphPixels * (numbers ? 0.26 : 0.46),
                   textColor);
    } else if (mark == Mark::Explored) {
        painter.fillRect(QRectF(cell.center() - QPointF(1, 1), QSizeF(2, 2)), textColor);
    }
    if (terrainOf(swatch) > openTerrain && m_glyphPixels >= ripplePixels) {
        paintRipples(painter, cell, textColor);
    }
    if (terrainOf(swatch) > openTerrain && (numbers || mark == Mark::None)) {
        painter.setPen(textColor);
        painter.setFont(fontOf(painter.font(), m_glyphPixels * (numbers ? 0.18 : 0.6)));
        painter.drawText(numbers ? cell.adjusted(4, 0, 0, 0) : cell,
                         numbers ? Qt::AlignLeft | Qt::AlignVCenter : Qt::AlignCenter,
                         (numbers ? "×" : "") + QString::number(terrainOf(swatch)));
    }
}

void MazePainter::paintNumbers(QPainter& painter, const QRect& visible, const MazeView& view,
                               const MazeDetail& search) const {
    const double pixels = view.cellPixels;
    const double inset = std::max(4.0, pixels * 0.08);
    std::vector<RankedCell> seen;
    double greatest = 0;
    forEachCell(visible, [&](Cell cell) {
        if (search.visitOf(cell).state != Visit::State::Unseen) {
            seen.push_back(search.ranked(cell));
            greatest = std::max({greatest, seen.back().g, search.rankOf(seen.back())});
        }
    });
    const int decimals = greatest < 100 || pixels > 90 ? 1 : 0;
    // All cells share one size of digits, at which the longest g and h fit side by side.
    const QFont base = painter.font();
    const double widest =
        QFontMetricsF(fontOf(base, 100))
            .horizontalAdvance(QString::number(std::max(greatest, 10.0), 'f', decimals));
    const double size = std::clamp(100 * (pixels / 2 - inset - 1) / widest, 6.0, pixels * 0.21);
    for (const RankedCell& ranked : seen) {
        const ShownCosts costs = shownCosts(search, ranked, decimals);
        const QRectF room =
            view.rectOf(ranked.cell).adjusted(inset + 1, inset - 1, -inset, 3 - inset);
        painter.setPen(
            textColorOn((*m_cells.palette)[(*m_cells.rows[ranked.cell.y])[ranked.cell.x]].color));
        painter.setFont(fontOf(base, size));
        painter.drawText(room, Qt::AlignLeft | Qt::AlignTop, costs.g);
        painter.drawText(room, Qt::AlignRight | Qt::AlignTop, costs.h);
        painter.setFont(fontOf(base, std::min(1.35 * size, pixels * 0.25), true));
        painter.drawText(room, Qt::AlignHCenter | Qt::AlignBottom, costs.f);
    }
    painter.setFont(base);
}

} // namespace shoal
