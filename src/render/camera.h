#pragma once

#include "core/vectors.h"
#include "scene/description.h"

#include <glm/mat4x4.hpp>

#include <optional>

namespace shoal {

struct Ray {
    Vec3 origin;
    /// The direction is a unit vector.
    Vec3 direction;

    Vec3 at(double distance) const { return origin + direction * distance; }
};

/// An orbit camera, which looks at a target from a distance. Pixels are logical pixels, as in mouse
/// events: they count from the top left, and do not depend on the screen's scale factor.
class Camera {
public:
    using View = CameraView;

    Camera() = default;
    explicit Camera(const CameraSettings& settings)
        : m_view(settings.view), m_target(settings.target), m_distance(settings.distance),
          m_yawAndPitch(settings.yaw, settings.pitch) {}
    CameraSettings settings() const {
        return {m_view, m_target, m_distance, m_yawAndPitch.x, m_yawAndPitch.y};
    }

    View view() const { return m_view; }
    void setView(View view) { m_view = view; }
    bool isOrthographic() const { return m_view != View::Perspective; }

    Vec2 size() const { return m_size; }
    void resize(Vec2 pixels) { m_size = glm::max(pixels, Vec2(1)); }

    /// Orbits the target by a mouse movement. An orthographic view first becomes a perspective view
    /// from the same direction.
    void orbit(Vec2 pixels);
    /// Turns about the eye by a mouse movement, as one's head does.
    void lookAround(Vec2 pixels);
    /// Moves the eye and the target alike, and changes to the perspective view.
    void travel(const Vec3& offset);
    /// Pans so that the target follows a mouse movement.
    void pan(Vec2 pixels);
    /// Magnifies by `factor`, and keeps `point` where it is in the picture.
    void zoom(double factor, const Vec3& point);
    void setTarget(const Vec3& target) { m_target = target; }
    /// Centres the view on a box, from the shortest distance that shows all of it.
    void frame(const Box& box);

    /// Returns the default camera for a scene with these bounds. It looks down more steeply on a
    /// flat scene, such as a maze.
    static Camera overlooking(const Box& box);

    /// Returns the camera's axes as columns: right, up, and towards the viewer.
    Mat3 axes() const;
    Vec3 target() const { return m_target; }
    Vec3 eye() const { return m_target + axes()[2] * m_distance; }

    /// Returns the ray through a pixel. An orthographic view also shows what lies behind the ray's
    /// origin.
    Ray rayThrough(Vec2 pixel) const;
    /// Returns the point under a pixel that lies at the same depth as the target.
    Vec3 pointAtTargetDepth(Vec2 pixel) const;
    /// Projects a point to a pixel. Returns nothing if the point is behind the eye.
    std::optional<Vec2> pixelOf(const Vec3& point) const;
    double metresPerPixel(const Vec3& point) const;

    /// Returns the view-projection matrix, with a depth range that covers `contents`.
    glm::dmat4 worldToClip(const Box& contents) const;

private:
    double depthOf(const Vec3& point) const { return glm::dot(eye() - point, axes()[2]); }
    Vec2 yawAndPitch() const;

    View m_view = View::Perspective;
    Vec3 m_target{0};
    double m_distance = 30;
    /// Both angles are in degrees.
    Vec2 m_yawAndPitch{22, 28};
    Vec2 m_size{1};
};

} // namespace shoal
