#include "viewport/transform_drags.h"

#include "document/transforms.h"

#include <QPainter>

#include <glm/trigonometric.hpp>

#include <cmath>

namespace shoal {
namespace {

constexpr double snapDegrees = 15;
constexpr double snapFactor = 0.25;
constexpr double pixelsPerDoubling = 100;

QString labelForSelection(const QString& verb, const Document& document) {
    return document.labelFor(verb, document.selection());
}

/// Moves the selection along `axis`, or else within the plane whose normal is `axis`. With Alt it
/// moves a copy.
class MoveDrag final : public EditDrag {
public:
    MoveDrag(Document& document, const Vec3& pivot, const Vec3& point, const Vec3& axis,
             bool alongAxis, const Pointer& start)
        : EditDrag(document,
                   labelForSelection(start.alt ? Document::tr("Duplicate") : Document::tr("Move"),
                                     document)),
          m_pivot(pivot), m_point(point), m_axis(axis), m_alongAxis(alongAxis),
          m_camera(start.camera), m_start(placeOf(start).value_or(point)) {
        if (start.alt) {
            std::vector<ObjectId> copies;
            preview([&](Scene& scene) {
                copies = duplicateObjects(scene, document.schema(), document.selection());
            });
            keepPreview();
            document.select(copies);
        }
    }

    void update(const Pointer& pointer) override {
        const std::optional<Vec3> place = placeOf(pointer);
        if (!place) {
            return;
        }
        // The resulting position snaps, not the offset, and only on the axes along which the drag
        // is free.
        Vec3 to = m_pivot;
        for (int axis = 0; axis < 3; ++axis) {
            if (const double share = std::abs(m_axis[axis]); m_alongAxis ? share > 0 : share < 1) {
                to[axis] =
                    roundedTo(m_pivot[axis] + (*place - m_start)[axis], pointer.stepAt(m_pivot));
            }
        }
        preview([&](Scene& scene) {
            translateObjects(scene, document().schema(), document().selection(), to - m_pivot);
        });
        m_to = to;
        setReadout(Document::tr("%1 m, to %2, %3, %4")
                       .arg(glm::distance(to, m_pivot), 0, 'g', 4)
                       .arg(to.x)
                       .arg(to.y)
                       .arg(to.z));
    }

    void paint(QPainter& painter) const override {
        const std::optional<Vec2> from = m_camera.pixelOf(m_pivot);
        const std::optional<Vec2> to = m_camera.pixelOf(m_to);
        if (from && to) {
            painter.setPen(QPen(QColor(0xffe08a), 1.5, Qt::DashLine));
            painter.drawLine(toPointF(*from), toPointF(*to));
        }
    }

private:
    std::optional<Vec3> placeOf(const Pointer& pointer) const {
        if (!m_alongAxis) {
            return pointer.onPlane(m_point, m_axis);
        }
        const std::optional<double> distance = pointer.alongLine(m_point, m_axis);
        return distance ? std::optional(m_point + m_axis * *distance) : std::nullopt;
    }

    Vec3 m_pivot;
    Vec3 m_point;
    Vec3 m_axis;
    bool m_alongAxis;
    const Camera& m_camera;
    Vec3 m_start;
    Vec3 m_to = m_pivot;
};

/// Rotates by the angle that the mouse sweeps around the hub on the screen, which works from any
/// side.
class RotateDrag final : public EditDrag {
public:
    RotateDrag(Document& document, const Vec3& pivot, int axis, const Pointer& start)
        : EditDrag(document, labelForSelection(Document::tr("Rotate"), document)), m_pivot(pivot),
          m_axis(axis), m_start(degreesOf(start)) {}

    void update(const Pointer& pointer) override {
        Vec3 degrees(0);
        degrees[m_axis] = roundedTo(std::remainder(degreesOf(pointer) - m_start, 360),
                                    pointer.snap ? snapDegrees : 0.5);
        preview([&](Scene& scene) {
            rotateObjects(scene, document().schema(), document().selection(), m_pivot,
                          Placement::from(Vec3(0), degrees).axes);
        });
        setReadout(QString("%1°").arg(degrees[m_axis]));
    }

private:
    double degreesOf(const Pointer& pointer) const {
        const Vec2 hub = pointer.camera.pixelOf(m_pivot).value_or(Vec2(0));
        const Vec2 arm = pointer.pixel - hub;
        const bool axisFacesEye = pointer.camera.rayThrough(hub).direction[m_axis] < 0;
        return glm::degrees(std::atan2(-arm.y, arm.x)) * (axisFacesEye ? 1 : -1);
    }

    Vec3 m_pivot;
    int m_axis;
    double m_start;
};

class ScaleDrag final : public EditDrag {
public:
    ScaleDrag(Document& document, const Placement& placement, std::optional<int> axis,
              const Pointer& start)
        : EditDrag(document, labelForSelection(Document::tr("Scale"), document)),
          m_placement(placement), m_axis(axis), m_startPixel(start.pixel),
          m_startDistance(distanceOf(start).value_or(1)) {}

    void update(const Pointer& pointer) override {
        const Vec2 moved = pointer.pixel - m_startPixel;
        const double exact = m_axis
                                 ? distanceOf(pointer).value_or(m_startDistance) / m_startDistance
                                 : std::exp2((moved.x - moved.y) / pixelsPerDoubling);
        const double step = pointer.snap ? snapFactor : 0.01;
        const double factor = std::max(roundedTo(exact, step), step);
        preview([&](Scene& scene) {
            scaleObjects(scene, document().schema(), document().selection(), m_placement.origin,
                         factor, m_axis);
        });
        setReadout(QString("× %1").arg(factor));
    }

private:
    std::optional<double> distanceOf(const Pointer& pointer) const {
        return pointer.alongLine(m_placement.origin, m_placement.axes[m_axis.value_or(0)]);
    }

    Placement m_placement;
    std::optional<int> m_axis;
    Vec2 m_startPixel;
    double m_startDistance;
};

} // namespace

std::unique_ptr<Drag> dragGizmo(Document& document, Gizmo::Mode mode, const Placement& placement,
                                Gizmo::Part part, const Pointer& start) {
    using Kind = Gizmo::Part::Kind;
    const bool hub = part.kind == Kind::Hub;
    switch (mode) {
    case Gizmo::Mode::Rotate:
        return std::make_unique<RotateDrag>(document, placement.origin, part.axis, start);
    case Gizmo::Mode::Scale:
        return std::make_unique<ScaleDrag>(document, placement,
                                           hub ? std::nullopt : std::optional(part.axis), start);
    default:
        return std::make_unique<MoveDrag>(document, placement.origin, placement.origin,
                                          hub ? start.camera.axes()[2] : placement.axes[part.axis],
                                          part.kind == Kind::Axis, start);
    }
}

std::unique_ptr<Drag> dragBody(Document& document, const Vec3& pivot, const Vec3& point,
                               const Pointer& start) {
    constexpr double flattestFloor = 0.15;
    const bool level = std::abs(start.camera.rayThrough(start.pixel).direction.y) > flattestFloor;
    return std::make_unique<MoveDrag>(document, pivot, point,
                                      level ? Vec3(0, 1, 0) : start.camera.axes()[2], false, start);
}

} // namespace shoal
