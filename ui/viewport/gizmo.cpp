#include "viewport/gizmo.h"

#include "document/transforms.h"
#include "figures/colors.h"
#include "render/guides.h"

#include <QPainter>

#include <numbers>

namespace shoal {
namespace {

constexpr double armPixels = 78;
constexpr double hubPixels = 7;
constexpr double hitPixels = 7;
/// An axis that points at the eye, or a plane seen edge on, cannot be dragged along. These limits
/// are cosines between the view ray and the axis or the plane's normal.
constexpr double steepestAxis = 0.97;
constexpr double flattestPlane = 0.25;

using PartKind = Gizmo::Part::Kind;

double distanceToLine(const QPolygonF& points, Vec2 pixel) {
    double least = std::numeric_limits<double>::infinity();
    for (qsizetype i = 1; i < points.size(); ++i) {
        least = std::min(least, distanceToSegment(pixel, {points[i - 1].x(), points[i - 1].y()},
                                                  {points[i].x(), points[i].y()}));
    }
    return least;
}

} // namespace

double distanceToSegment(Vec2 point, Vec2 from, Vec2 to) {
    const Vec2 way = to - from;
    const double share = glm::dot(point - from, way) / std::max(glm::dot(way, way), 1e-9);
    return glm::distance(from + way * std::clamp(share, 0.0, 1.0), point);
}

std::optional<Placement> Gizmo::placeFor(const Document& document, Mode mode) {
    const Scene scene = document.posedScene();
    const Schema& schema = document.schema();
    const std::vector<ObjectId> objects = outermost(scene, document.selection());
    const auto canMoveOne = [&](ObjectId id) { return canMove(scene, schema, id); };
    if (std::ranges::none_of(objects, canMoveOne) ||
        (mode == Mode::Rotate && objects.size() == 1 && isRegion(scene, schema, objects[0])) ||
        (mode == Mode::Scale && objects.size() == 1 && !canScale(scene, schema, objects[0]))) {
        return std::nullopt;
    }
    const bool hasOwnAxes = objects.size() == 1 && mode == Mode::Scale;
    return Placement{pivotOf(scene, schema, objects),
                     hasOwnAxes ? initialPlacementOf(scene, schema, objects[0]).axes : Mat3(1)};
}

Gizmo::Gizmo(Mode mode, const Placement& placement, const Camera& camera, int dimensions, bool axes)
    : m_mode(mode) {
    const std::optional<Vec2> hub = camera.pixelOf(placement.origin);
    if (!hub) {
        return;
    }
    const double arm = armPixels * camera.metresPerPixel(placement.origin);
    const Vec3 viewDirection = camera.rayThrough(*hub).direction;
    const auto add = [&](Part part, const std::vector<Vec3>& offsets) {
        ProjectedPart& projected = m_parts.emplace_back(ProjectedPart{part, {}});
        for (const Vec3& offset : offsets) {
            projected.points << toPointF(
                camera.pixelOf(placement.origin + offset * arm).value_or(*hub));
        }
    };
    for (int axis = 0; axis < 3; ++axis) {
        const Vec3& along = placement.axes[axis];
        const Vec3& u = placement.axes[(axis + 1) % 3];
        const Vec3& v = placement.axes[(axis + 2) % 3];
        const double facing = std::abs(glm::dot(along, viewDirection));
        if (mode == Mode::Rotate && facing > flattestPlane / 2) {
            constexpr int segments = 48;
            std::vector<Vec3> ring;
            for (int i = 0; i <= segments; ++i) {
                const double angle = 2 * std::numbers::pi * i / segments;
                ring.push_back((u * std::cos(angle) + v * std::sin(angle)) * 0.9);
            }
            add({PartKind::Ring, axis}, ring);
        }
        if (mode != Mode::Rotate && facing < steepestAxis && (axes || mode == Mode::Move)) {
            add({PartKind::Axis, axis}, {along * 0.2, along});
        }
        if (mode == Mode::Move && facing > flattestPlane && dimensions == 3) {
            add({PartKind::Plane, axis},
                {u * 0.3 + v * 0.3, u * 0.52 + v * 0.3, (u + v) * 0.52, u * 0.3 + v * 0.52});
        }
    }
    if (mode != Mode::Rotate) {
        m_parts.push_back({{PartKind::Hub}, QPolygonF({toPointF(*hub), toPointF(*hub)})});
    }
}

std::optional<Gizmo::Part> Gizmo::partAt(Vec2 pixel) const {
    std::optional<Part> nearest;
    double least = hitPixels;
    for (const auto& [part, points] : m_parts) {
        const double distance =
            part.kind == PartKind::Plane
                ? (points.containsPoint(toPointF(pixel), Qt::OddEvenFill) ? 0 : hitPixels)
                : distanceToLine(points, pixel) - (part.kind == PartKind::Hub ? hubPixels : 0);
        if (distance < least) {
            least = distance;
            nearest = part;
        }
    }
    return nearest;
}

void Gizmo::paint(QPainter& painter, std::optional<Part> highlighted) const {
    for (const auto& [part, points] : m_parts) {
        const Color own = axisColors[std::size_t(part.axis)];
        const QColor color = part == highlighted          ? QColor(0xffe08a)
                             : part.kind == PartKind::Hub ? QColor(0xf2f5fa)
                                                          : toQColor(own);
        QColor fill = color;
        fill.setAlpha(part == highlighted ? 170 : 70);
        const bool filled = part.kind == PartKind::Plane || part.kind == PartKind::Hub;
        painter.setPen(QPen(color, filled ? 1.25 : 2.5));
        painter.setBrush(filled ? fill : color);
        if (part.kind == PartKind::Plane) {
            painter.drawPolygon(points);
        } else if (part.kind == PartKind::Hub) {
            painter.drawEllipse(points[0], hubPixels, hubPixels);
        } else {
            painter.drawPolyline(points);
        }
        if (part.kind == PartKind::Axis) {
            painter.save();
            painter.translate(points[1]);
            painter.rotate(-QLineF(points[0], points[1]).angle());
            painter.setPen(Qt::NoPen);
            painter.drawPolygon(m_mode == Mode::Move ? QPolygonF({{5, 0}, {-9, 5.5}, {-9, -5.5}})
                                                     : QPolygonF(QRectF(-5, -5, 10, 10)));
            painter.restore();
        }
    }
}

} // namespace shoal
