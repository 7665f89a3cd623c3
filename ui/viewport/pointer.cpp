#include "viewport/pointer.h"

#include "render/guides.h"

#include <algorithm>
#include <cmath>

namespace shoal {

std::optional<Vec3> Pointer::onPlane(const Vec3& point, const Vec3& normal) const {
    const Ray ray = camera.rayThrough(pixel);
    const double slope = glm::dot(ray.direction, normal);
    const double distance = glm::dot(point - ray.origin, normal) / slope;
    return std::abs(slope) > 0.02 && (distance > 0 || camera.isOrthographic())
               ? std::optional(ray.at(distance))
               : std::nullopt;
}

/// The ray is intersected with the plane that contains the line and faces the eye best.
std::optional<double> Pointer::alongLine(const Vec3& point, const Vec3& axis) const {
    const Vec3 toEye = camera.isOrthographic() ? camera.axes()[2] : direction(camera.eye() - point);
    const std::optional<Vec3> place =
        onPlane(point, direction(toEye - axis * glm::dot(toEye, axis)));
    return place ? std::optional(glm::dot(*place - point, axis)) : std::nullopt;
}

double Pointer::stepAt(const Vec3& point) const {
    return snap.value_or(decimalStep(std::max(camera.metresPerPixel(point), 1e-9)));
}

double snapStepOf(const Frame& frame) {
    return gridSpacing(frame.bounds) / 2;
}

double decimalStep(double number) {
    return std::pow(10, std::floor(std::log10(number)));
}

} // namespace shoal
