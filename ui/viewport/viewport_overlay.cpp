#include "viewport/viewport_overlay.h"

#include "figures/colors.h"
#include "render/guides.h"

#include <QCoreApplication>
#include <QPainter>

namespace shoal {
namespace {

QStringList captionsOf(const Frame& frame) {
    return QString::fromStdString(frame.overlayCaption + '\n' + frame.fieldCaption + '\n' +
                                  frame.contactCaption)
        .split('\n', Qt::SkipEmptyParts);
}

} // namespace

void paintViewportOverlay(QPainter& painter, const Frame& frame, const Camera& camera,
                          bool sceneIsEmpty) {
    constexpr double armPixels = 24;
    const QRectF area(0, 0, camera.size().x, camera.size().y);
    const QPointF hub = area.bottomLeft() + QPointF(46, -46);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int axis = 0; axis < frame.dimensions; ++axis) {
        const QPointF arm(camera.axes()[0][axis], -camera.axes()[1][axis]);
        if (arm.manhattanLength() > 0.1) {
            const Color color = axisColors[axis];
            painter.setPen(QPen(toQColor(color), 2));
            painter.drawLine(hub, hub + arm * armPixels);
            painter.drawText(QRectF(hub + arm * (armPixels + 10) - QPointF(8, 9), QSizeF(16, 16)),
                             Qt::AlignCenter, QChar("xyz"[axis]));
        }
    }
    painter.setPen(QColor(0xaab6c8));
    if (hasGrid(frame)) {
        painter.drawText(
            area.adjusted(0, 0, -10, -8), Qt::AlignRight | Qt::AlignBottom,
            QCoreApplication::translate("Viewport", "Grid: %1 m").arg(gridSpacing(frame.bounds)));
    }
    painter.drawText(area.adjusted(10, 8, 0, 0), Qt::AlignLeft | Qt::AlignTop,
                     captionsOf(frame).join('\n'));
    if (sceneIsEmpty) {
        painter.drawText(area.adjusted(0, 40, 0, 0), Qt::AlignHCenter | Qt::AlignTop,
                         QCoreApplication::translate(
                             "Viewport", "The world is empty.\nUse the Add menu, press B to draw "
                                         "obstacles, or open one of File > Examples."));
    }
}

void paintLegend(QPainter& painter, const Frame& frame, const Camera& camera,
                 const std::vector<ObjectId>& selection) {
    const Legend* legend = nullptr;
    for (auto picture = frame.pictures.rbegin(); picture != frame.pictures.rend(); ++picture) {
        if (picture->visible && picture->legend) {
            legend = &*picture->legend;
            if (std::ranges::count(selection, picture->object) > 0) {
                break;
            }
        }
    }
    if (!legend) {
        return;
    }
    const int lastLabel =
        painter.fontMetrics().horizontalAdvance(QString::fromStdString(legend->high));
    const QRectF bar(camera.size().x - 118 - lastLabel, 13, 100, 8);
    QLinearGradient gradient(bar.topLeft(), bar.topRight());
    for (std::size_t i = 0; i < legend->colors.size(); ++i) {
        const Color color = legend->colors[i];
        gradient.setColorAt(double(i) / double(legend->colors.size() - 1), toQColor(color));
    }
    painter.fillRect(bar, gradient);
    painter.setPen(QColor(0xaab6c8));
    painter.drawText(QRectF(bar.left() - 208, bar.top() - 6, 200, 20),
                     Qt::AlignRight | Qt::AlignVCenter, QString::fromStdString(legend->low));
    painter.drawText(QRectF(bar.right() + 8, bar.top() - 6, 200, 20),
                     Qt::AlignLeft | Qt::AlignVCenter, QString::fromStdString(legend->high));
}

void paintColorKeys(QPainter& painter, const Frame& frame, const Camera& camera) {
    const auto picture = std::ranges::find_if(frame.pictures, [](const Picture& each) {
        return each.visible && !each.colorKeys.empty();
    });
    if (picture == frame.pictures.end()) {
        return;
    }
    double width = 0;
    for (const ColorKey& key : picture->colorKeys) {
        width = std::max<double>(
            width, painter.fontMetrics().horizontalAdvance(QString::fromStdString(key.label)));
    }
    const double line = painter.fontMetrics().height() + 2;
    const QRectF plate(camera.size().x - width - 46, 34, width + 36,
                       line * double(picture->colorKeys.size()) + 12);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(14, 17, 22, 200));
    painter.drawRoundedRect(plate, 4, 4);
    painter.setPen(QColor(0xf2f5fa));
    QRectF row(plate.left() + 28, plate.top() + 6, width + 4, line);
    for (const ColorKey& key : picture->colorKeys) {
        painter.fillRect(QRectF(row.left() - 20, row.center().y() - 6, 12, 12),
                         toQColor(key.color));
        painter.drawText(row, Qt::AlignVCenter, QString::fromStdString(key.label));
        row.translate(0, line);
    }
}

void paintReadout(QPainter& painter, const QString& text, Vec2 pixel, const Camera& camera) {
    if (text.isEmpty()) {
        return;
    }
    const QSizeF size = painter.fontMetrics().size(0, text) + QSize(12, 6);
    const Vec2 corner =
        glm::max(glm::min(pixel + 16.0, camera.size() - Vec2(size.width(), size.height())), 0.0);
    const QRectF plate({corner.x, corner.y}, size);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(14, 17, 22, 215));
    painter.drawRoundedRect(plate, 4, 4);
    painter.setPen(QColor(0xf2f5fa));
    painter.drawText(plate, Qt::AlignCenter, text);
}

void paintArrowKey(QPainter& painter, const Frame& frame) {
    const Picture* picture = frame.watched();
    if (!picture) {
        return;
    }
    const double line = painter.fontMetrics().height() + 2;
    const QRectF plate(10, 10 + line * double(captionsOf(frame).size()),
                       40 + painter.fontMetrics().horizontalAdvance("Avoids with  000.0 m/s²"),
                       line * double(picture->arrowLegend.size()) + 12);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(14, 17, 22, 200));
    painter.drawRoundedRect(plate, 4, 4);
    QRectF row(plate.left() + 30, plate.top() + 6, plate.width() - 38, line);
    for (const auto& [reading, color] : picture->arrowLegend) {
        const double size = std::get<double>(reading.value);
        painter.setOpacity(size > 0 ? 1 : 0.4);
        painter.fillRect(QRectF(row.left() - 22, row.center().y() - 1.5, 15, 3), toQColor(color));
        painter.setPen(QColor(0xf2f5fa));
        painter.drawText(row, Qt::AlignVCenter, QString::fromUtf8(reading.label));
        painter.drawText(row, Qt::AlignVCenter | Qt::AlignRight,
                         QString::number(size, 'f', 1) + " " + QString::fromUtf8(reading.unit));
        row.translate(0, line);
    }
    painter.setOpacity(1);
}

} // namespace shoal
