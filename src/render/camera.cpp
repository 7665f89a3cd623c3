#include "render/camera.h"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>
#include <glm/trigonometric.hpp>

#include <algorithm>
#include <cmath>

namespace shoal {
namespace {

/// The tangent of half the vertical field of view, which is about 37°.
constexpr double tanHalfFieldOfView = 1.0 / 3;
constexpr double degreesPerPixel = 0.35;
constexpr double minDistance = 1e-4;
constexpr double maxDistance = 1e10;

} // namespace

Camera Camera::overlooking(const Box& box) {
    Camera camera;
    const Vec3 size = box.size();
    if (size.y < 0.45 * std::max(size.x, size.z)) {
        camera.m_yawAndPitch = {14, 45};
    }
    return camera;
}

Vec2 Camera::yawAndPitch() const {
    switch (m_view) {
    case View::Top:
        return {0, 90};
    case View::Front:
        return {0, 0};
    case View::Side:
        return {90, 0};
    default:
        return m_yawAndPitch;
    }
}

Mat3 Camera::axes() const {
    const Vec2 angles = yawAndPitch();
    return Placement::from(Vec3(0), {-angles.y, angles.x, 0}).axes;
}

void Camera::orbit(Vec2 pixels) {
    const Vec2 angles = yawAndPitch() + Vec2(-pixels.x, pixels.y) * degreesPerPixel;
    m_yawAndPitch = {angles.x, std::clamp(angles.y, -90.0, 90.0)};
    m_view = View::Perspective;
}

void Camera::lookAround(Vec2 pixels) {
    constexpr double shareOfOrbitRate = 0.5;
    const Vec3 before = eye();
    orbit(pixels * shareOfOrbitRate);
    m_target += before - eye();
}

void Camera::travel(const Vec3& offset) {
    orbit(Vec2(0));
    m_target += offset;
}

void Camera::pan(Vec2 pixels) {
    m_target += axes() * Vec3(-pixels.x, pixels.y, 0) * metresPerPixel(m_target);
}

void Camera::zoom(double factor, const Vec3& point) {
    const double distance = std::clamp(m_distance / factor, minDistance, maxDistance);
    m_target = point + (m_target - point) * (distance / m_distance);
    m_distance = distance;
}

void Camera::frame(const Box& box) {
    constexpr double margin = 1.1;
    m_target = box.center();
    m_distance = minDistance;
    for (int corner = 0; corner < 8; ++corner) {
        const Vec3 seen = (box.corner(corner) - m_target) * axes();
        const double reach = std::max(std::abs(seen.x) * m_size.y / m_size.x, std::abs(seen.y));
        m_distance = std::max(m_distance, margin * reach / tanHalfFieldOfView +
                                              (isOrthographic() ? 0 : seen.z));
    }
}

Vec3 Camera::pointAtTargetDepth(Vec2 pixel) const {
    const Vec2 offset = (pixel - m_size / 2.0) * metresPerPixel(m_target);
    return m_target + axes() * Vec3(offset.x, -offset.y, 0);
}

Ray Camera::rayThrough(Vec2 pixel) const {
    const Vec3 point = pointAtTargetDepth(pixel);
    return isOrthographic() ? Ray{point, -axes()[2]} : Ray{eye(), direction(point - eye())};
}

std::optional<Vec2> Camera::pixelOf(const Vec3& point) const {
    const double scale = metresPerPixel(point);
    const Vec3 seen = (point - m_target) * axes();
    return scale > 0 ? std::optional(m_size / 2.0 + Vec2(seen.x, -seen.y) / scale) : std::nullopt;
}

double Camera::metresPerPixel(const Vec3& point) const {
    return 2 * tanHalfFieldOfView * (isOrthographic() ? m_distance : depthOf(point)) / m_size.y;
}

glm::dmat4 Camera::worldToClip(const Box& contents) const {
    double nearest = m_distance;
    double furthest = m_distance;
    for (int corner = 0; corner < 8; ++corner) {
        nearest = std::min(nearest, depthOf(contents.corner(corner)));
        furthest = std::max(furthest, depthOf(contents.corner(corner)));
    }
    const double aspect = m_size.x / m_size.y;
    const double top = tanHalfFieldOfView * m_distance;
    const glm::dmat4 projection = isOrthographic()
                                      ? glm::ortho(-top * aspect, top * aspect, -top, top,
                                                   nearest - m_distance, furthest + m_distance)
                                      : glm::perspective(2 * std::atan(tanHalfFieldOfView), aspect,
                                                         m_distance / 100, furthest * 4);
    return projection * glm::translate(glm::dmat4(glm::transpose(axes())), -eye());
}

} // namespace shoal
