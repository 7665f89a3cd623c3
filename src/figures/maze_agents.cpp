#include "figures/maze_agents.h"

#include <QPainter>

namespace shoal {

void paintAgents(QPainter& painter, const Frame& frame, const MazeDetail& search,
                 const MazeView& view, const FleetDetail* chosen, const FleetViewOptions& options) {
    const CellImage& maze = search.cells;
    constexpr std::size_t mostPainted = 5000;
    constexpr double shortestPixels = 7;
    const double pixelsPerMetre = view.cellPixels / maze.cellSize;
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Picture& picture : frame.pictures) {
        if (const auto* fleet = dynamic_cast<const FleetDetail*>(picture.detail.get())) {
            if (picture.visible && fleet->course().grid == search.inputs.grid) {
                paintFleet(painter, view, *fleet, fleet == chosen ? options : FleetViewOptions());
            }
            continue;
        }
        const std::size_t count = picture.visible && picture.hasBodyDetails ? picture.bodyCount : 0;
        for (std::size_t i = 0; i < count; i += 1 + count / mostPainted) {
            const Sphere& body = picture.spheres[i];
            const Vec3 local = maze.placement.toLocal(body.center) * pixelsPerMetre;
            const QPointF center = view.origin + QPointF(local.x, local.z);
            const QColor color(body.color.red, body.color.green, body.color.blue);
            painter.setPen(QPen(color.darker(220), 1));
            painter.setBrush(color);
            if (picture.instances.poses.empty()) {
                const double radius = std::max(body.radius * pixelsPerMetre, 2.0);
                painter.drawEllipse(center, radius, radius);
                continue;
            }
            const Vec3 heading = Vec3(picture.instances.poses[i].heading) * maze.placement.axes;
            if (picture.instances.walks) {
                const double radius = std::max(body.radius * pixelsPerMetre, shortestPixels / 3);
                painter.setPen(QPen(color.darker(350), std::max(radius / 5, 1.0)));
                painter.drawEllipse(center, radius, radius);
                painter.drawLine(center, center + QPointF(heading.x, heading.z) * radius);
                continue;
            }
            const Vec3 half =
                direction({heading.x, heading.z, 0}) *
                (std::max(picture.instances.length * pixelsPerMetre, shortestPixels) / 2);
            const QPointF ahead(half.x, half.y);
            const QPointF aside(-half.y / 2, half.x / 2);
            const std::array corners{center + ahead, center - ahead + aside,
                                     center - ahead - aside};
            painter.drawConvexPolygon(corners.data(), int(corners.size()));
        }
    }
}

} // namespace shoal
