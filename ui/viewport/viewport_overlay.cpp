#include "viewport/viewport_overlay.h"

#include "render/guides.h"

#include <QCoreApplication>
#include <QPainter>

namespace shoal {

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
            painter.setPen(QPen(QColor(color.red, color.green, color.blue), 2));
            painter.drawLine(hub, hub + arm * armPixels);
            painter.drawText(QRectF(hub + arm * (armPixels + 10) - QPointF(8, 9), QSizeF(16, 16)),
                             Qt::AlignCenter, QChar("xyz"[axis]));
        }
    }
    painter.setPen(QColor(0xaab6c8));
    if (frame.overlay.empty()) {
        painter.drawText(
            area.adjusted(0, 0, -10, -8), Qt::AlignRight | Qt::AlignBottom,
            QCoreApplication::translate("Viewport", "Grid: %1 m").arg(gridSpacing(frame.bounds)));
    }
    painter.drawText(area.adjusted(10, 8, 0, 0), Qt::AlignLeft | Qt::AlignTop,
                     QString::fromStdString(frame.overlayCaption));
    if (sceneIsEmpty) {
        painter.drawText(
            area, Qt::AlignCenter,
            QCoreApplication::translate(
                "Viewport",
                "The world is empty.\nUse the Add menu, or open one of File > Examples."));
    }
}

} // namespace shoal
