#include "figures/cell_glyphs.h"

#include <cmath>
#include <numbers>

namespace shoal {
namespace {

void paintFrame(QPainter& painter, const QRectF& cell, const QColor& color, double inset,
                double width) {
    painter.setPen(QPen(color, width, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(cell.marginsRemoved(QMarginsF() + inset + width / 2));
}

void paintBadge(QPainter& painter, const QRectF& rect, Color color, double rounding, QChar letter) {
    painter.setPen(QPen(Qt::white, 1.5));
    painter.setBrush(toQColor(color));
    painter.drawRoundedRect(rect, rect.width() * rounding, rect.width() * rounding);
    QFont font = painter.font();
    font.setBold(true);
    font.setPixelSize(std::max(8, int(rect.height() * 0.66)));
    painter.save();
    painter.setFont(font);
    painter.drawText(rect, Qt::AlignCenter, letter);
    painter.restore();
}

} // namespace

QColor textColorOn(Color background) {
    return qGray(background.red, background.green, background.blue) < 135 ? QColor(Qt::white)
                                                                          : QColor(0x1c2430);
}

void paintMarkGlyph(QPainter& painter, Mark mark, const QRectF& cell,
                    const CellImage::Palette& palette) {
    const Color color = palette[swatchOf(openTerrain, mark)].color;
    if (mark == Mark::Frontier) {
        paintFrame(painter, cell, QColor(255, 255, 255, 210), 2, 1);
    } else if (mark == Mark::Current) {
        paintFrame(painter, cell, QColor(0x4d1240), 0, std::clamp(cell.width() / 8, 2.0, 3.0));
    } else if (mark == Mark::Start) {
        paintBadge(painter, cell, color, 0.5, 'S');
    } else if (mark == Mark::Goal) {
        paintBadge(painter, cell, color, 0.12, 'G');
    }
}

void paintPathLine(QPainter& painter, const QPolygonF& corners, double cellPixels) {
    // Segments are drawn one by one, because a single long polyline is far slower.
    painter.setPen(QPen(toQColor(pathLineColor), std::clamp(cellPixels / 7, 2.0, 3.0),
                        Qt::SolidLine, Qt::RoundCap));
    const QRectF seen = QRectF(painter.viewport()).marginsAdded(QMarginsF() + 4);
    for (qsizetype last = 0, next = 1; next < corners.size(); ++next) {
        if ((corners[next] - corners[last]).manhattanLength() < 1.5 && next + 1 < corners.size()) {
            continue;
        }
        if (seen.intersects(
                QRectF(corners[last], corners[next]).normalized().adjusted(0, 0, 1, 1))) {
            painter.drawLine(corners[last], corners[next]);
        }
        last = next;
    }
}

void paintArrow(QPainter& painter, QPointF center, QPointF direction, double length,
                const QColor& color) {
    const QPointF along = direction * (length / 2 / std::hypot(direction.x(), direction.y()));
    const QPointF across = QPointF(-along.y(), along.x()) * 0.5;
    const QPointF tip = center + along;
    const QPointF neck = center + along * 0.2;
    painter.setPen(
        QPen(color, std::clamp(length / 12, 1.0, 2.0), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawLine(center - along, tip);
    painter.drawPolyline(QPolygonF({neck + across, tip, neck - across}));
}

void paintOutcomeBadge(QPainter& painter, const QRectF& badge, SearchStep::Outcome outcome) {
    // The signs are in the order of SearchStep::Outcome.
    const std::array<std::pair<QString, QColor>, 6> signs{{{"×", 0x59616e},
                                                           {"×", 0x59616e},
                                                           {"•", 0x59616e},
                                                           {"=", 0x59616e},
                                                           {"+", 0x00875f},
                                                           {"↓", 0xd55e00}}};
    const auto& [sign, color] = signs[std::size_t(outcome)];
    painter.save();
    painter.setFont(fontOf(painter.font(), badge.height() * 0.85, true));
    painter.setPen(Qt::white);
    painter.setBrush(color);
    painter.drawEllipse(badge);
    painter.drawText(badge, Qt::AlignCenter | Qt::TextDontClip, sign);
    painter.restore();
}

void paintRipples(QPainter& painter, const QRectF& cell, const QColor& color) {
    const double side = cell.width();
    QPolygonF wave;
    for (int i = 0; i <= 24; ++i) {
        wave << cell.topLeft() + QPointF(0.12 + 0.76 * i / 24,
                                         0.9 + 0.025 * std::sin(i * std::numbers::pi / 4)) *
                                     side;
    }
    painter.setPen(QPen(color, std::clamp(side / 40, 1.0, 2.0), Qt::SolidLine, Qt::RoundCap));
    painter.drawPolyline(wave);
}

void drawFittedText(QPainter& painter, const QRectF& room, Qt::Alignment side,
                    const QString& text) {
    const QFont font = painter.font();
    const double width = QFontMetricsF(font).horizontalAdvance(text);
    if (width > room.width()) {
        const double pixels = QFontInfo(font).pixelSize() * room.width() / width;
        painter.setFont(fontOf(font, std::max(pixels - 0.5, 5.0), font.bold()));
    }
    painter.drawText(room, int(side | Qt::AlignVCenter) | Qt::TextDontClip, text);
    painter.setFont(font);
}

QFont fontOf(QFont font, double pixels, bool bold) {
    font.setPixelSize(int(pixels));
    font.setBold(bold);
    return font;
}

} // namespace shoal
