#pragma once

#include "render/camera.h"
#include "sim/frame.h"

#include <QPointF>

namespace shoal {

/// The state of the mouse, as a tool sees it.
struct Pointer {
    const Camera& camera;
    Vec2 pixel;
    /// The step that lengths snap to, in metres, if snapping is on.
    std::optional<double> snap;
    /// The event's time by the window system's clock, which slow painting does not delay.
    double seconds = 0;
    bool shift = false;
    bool control = false;
    bool alt = false;

    /// Intersects the mouse ray with a plane. Returns nothing if the ray is nearly parallel to the
    /// plane or points away from it.
    std::optional<Vec3> onPlane(const Vec3& point, const Vec3& normal) const;
    /// Projects the mouse onto a line, and returns the signed distance from `point` along `axis`.
    std::optional<double> alongLine(const Vec3& point, const Vec3& axis) const;
    /// The step to which a length near `point` is rounded: the snap, or else about one pixel.
    double stepAt(const Vec3& point) const;
};

/// Returns the step that lengths snap to, which is half a cell of the viewport's grid.
double snapStepOf(const Frame& frame);

/// Returns the largest power of ten that does not exceed the number.
double decimalStep(double number);

inline QPointF toPointF(Vec2 pixel) {
    return {pixel.x, pixel.y};
}

} // namespace shoal
