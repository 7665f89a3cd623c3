#include "figures/search_marks.h"

#include "figures/cell_glyphs.h"
#include "figures/maze_painter.h"
#include "figures/number_text.h"
#include "objects/maze/maze_overlay.h"
#include "search/grid_drawing.h"
#include "search/landmarks.h"

namespace shoal {
namespace {

constexpr int mostCellsLinked = 300'000;
constexpr std::size_t mostLinks = 6000;

QPolygonF linkPolyline(const MazeView& view, const MazeDetail& search, Cell from, Cell to) {
    const Cell bend =
        jumps(search.used.algorithm) ? bendOfJump(from, to, search.used.diagonal) : from;
    return QPolygonF({view.centerOf(from), view.centerOf(bend), view.centerOf(to)});
}

} // namespace

void paintLinks(QPainter& painter, const QRect& visible, const MazeView& view,
                const MazeDetail& search) {
    const bool jumping = jumps(search.used.algorithm);
    if (!jumping && search.used.algorithm != Algorithm::Theta) {
        return;
    }
    std::vector<QPolygonF> links;
    forEachCell(
        visible.width() * visible.height() <= mostCellsLinked ? visible : QRect(), [&](Cell cell) {
            const Visit visit = search.visitOf(cell);
            if (links.size() < mostLinks && (visit.state == Visit::State::Frontier ||
                                             (jumping && visit.state == Visit::State::Explored))) {
                links.push_back(linkPolyline(view, search,
                                             cell + Cell{visit.toParentX, visit.toParentY}, cell));
            }
        });
    painter.setPen(QPen(QColor(0x1f, 0x5f, 0x99, jumping ? 170 : 70),
                        jumping && view.cellPixels > 6 ? 1.5 : 1));
    for (const QPolygonF& link : links) {
        painter.drawPolyline(link);
    }
    if (search.step && search.status == SearchStatus::Searching) {
        for (const auto& [from, to, succeeded] : search.step->looks) {
            painter.setPen(QPen(QColor(0xb0, 0x2a, 0x8a, succeeded ? 255 : 130), succeeded ? 2 : 1,
                                succeeded ? Qt::SolidLine : Qt::DashLine));
            painter.drawLine(view.centerOf(from), view.centerOf(to));
        }
    }
}

void paintOutcomes(QPainter& painter, const MazeView& view, const MazeDetail& search) {
    if (!search.step || view.cellPixels < signPixels || search.status != SearchStatus::Searching) {
        return;
    }
    // A cell that shows its numbers has room for the sign only at the middle of its right side.
    const bool hasNumbers = view.cellPixels >= MazePainter::numberPixels;
    const double side = std::max(view.cellPixels * 0.28, hasNumbers ? 0.0 : 12.0);
    for (const SearchStep::Offer& offer : search.step->offers) {
        const QRectF cell = view.rectOf(offer.cell);
        const double top = hasNumbers ? cell.center().y() - side / 2 : cell.bottom() - side;
        if (search.inputs.grid->contains(offer.cell)) {
            paintOutcomeBadge(painter, {cell.right() - side - 2, top, side, side}, offer.outcome);
        }
    }
}

void paintPathTo(QPainter& painter, const MazeView& view, const MazeDetail& search, Cell cell) {
    const std::vector<Cell> path = search.walkBack(cell);
    painter.setPen(QPen(QColor(0x5b21b6), 2, Qt::SolidLine, Qt::RoundCap));
    for (std::size_t i = 1; i < path.size(); ++i) {
        painter.drawPolyline(linkPolyline(view, search, path[i], path[i - 1]));
    }
}

void paintAgent(QPainter& painter, const MazeView& view, const MazeDetail& search) {
    const Brush agent{.size = search.used.agentSize};
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(QColor(0x00875f), 2, Qt::DashLine));
    for (const Cell end : {search.inputs.ends.start, search.target}) {
        if (agent.size > 1) {
            painter.drawRect(view.rectOf(agent.topLeft(end)) | view.rectOf(agent.bottomRight(end)));
        }
    }
    if (search.target != search.inputs.ends.goal) {
        const double radius = std::max(6.0, view.cellPixels * 0.4);
        painter.setPen(QPen(toQColor(pathLineColor), 2, Qt::DotLine));
        painter.drawLine(view.centerOf(search.target), view.centerOf(search.inputs.ends.goal));
        painter.setPen(QPen(toQColor(pathLineColor), 2));
        painter.drawEllipse(view.centerOf(search.target), radius, radius);
    }
}

void paintLandmarks(QPainter& painter, const MazeView& view, const MazeDetail& search) {
    const auto& landmarks =
        search.overlay ? search.overlay->byLandmarks.landmarks : search.used.landmarks;
    const double half = std::clamp(view.cellPixels * 0.4, 6.0, 12.0);
    painter.setPen(QPen(Qt::white, 1.5));
    painter.setBrush(QColor(0x7a2fc0));
    for (const Cell cell : landmarks ? landmarks->cells() : std::span<const Cell>()) {
        painter.drawPolygon(QPolygonF({{half, 0}, {0, half}, {-half, 0}, {0, -half}})
                                .translated(view.centerOf(cell)));
    }
}

void paintMistake(QPainter& painter, const MazeView& view, const MazeDetail& search) {
    if (!search.mistake) {
        return;
    }
    painter.setBrush(Qt::NoBrush);
    for (const auto& [cell, pen] : {std::pair(search.mistake->right, QPen(QColor(0x00b33c), 4)),
                                    std::pair(search.mistake->taken, QPen(QColor(0xd6111c), 4))}) {
        if (cell) {
            painter.setPen(pen);
            painter.drawRect(view.rectOf(*cell) +
                             (QMarginsF() + std::max(0.0, 6 - view.cellPixels / 2)));
        }
    }
}

void paintOverlay(QPainter& painter, const QRect& visible, const MazeView& view,
                  const MazeOverlay& overlay) {
    const Grid& grid = *overlay.inputs.grid;
    QImage image(overlay.shades.data(), grid.width(), grid.height(), grid.width(),
                 QImage::Format_Indexed8);
    image = image.copy(visible);
    image.setColorCount(256);
    for (int shade = 0; shade < 256; ++shade) {
        image.setColor(shade, toQColor(overlay.colorOf(std::uint8_t(shade))).rgb());
    }
    painter.drawImage(view.rectOf(visible), image);
    const double pixels = view.cellPixels;
    const bool isWhole = overlay.kind == Overlay::Clearance;
    const bool numbers = isWhole || pixels >= 34;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(fontOf(painter.font(), std::max(1.0, pixels * (isWhole ? 0.5 : 0.27))));
    // When zoomed out, only every nth cell has an arrow.
    const int every = overlay.flow ? int(std::ceil(signPixels / pixels)) : 1;
    for (int y = visible.top() / every * every;
         (overlay.flow || pixels >= signPixels) && y <= visible.bottom(); y += every) {
        for (int x = visible.left() / every * every; x <= visible.right(); x += every) {
            const std::optional<double> number = overlay.numberAt({x, y});
            const QRectF cell = view.rectOf(Cell{x, y});
            QColor textColor = textColorOn(overlay.colorOf(overlay.shades[grid.indexOf({x, y})]));
            textColor.setAlpha(190);
            if (const Cell step = overlay.flow ? overlay.flow->stepAt({x, y}) : Cell();
                step != Cell()) {
                paintArrow(painter, cell.center() - QPointF(0, numbers ? pixels * 0.14 : 0),
                           QPointF(step.x, step.y), pixels * every * (numbers ? 0.38 : 0.55),
                           textColor);
            }
            if (number && numbers && (overlay.flow || *number > 0)) {
                painter.setPen(textColor);
                painter.drawText(
                    cell, Qt::AlignHCenter | (overlay.flow ? Qt::AlignBottom : Qt::AlignVCenter),
                    roundedText(*number, *number < 1     ? 2
                                         : *number < 100 ? 1
                                                         : 0));
            }
        }
    }
    painter.restore();
}

} // namespace shoal
