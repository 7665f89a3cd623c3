#include "flocks/pointed_position.h"

#include "render/picking.h"

#include <algorithm>
#include <limits>

namespace shoal {

Vec3 pointedPosition(const Pointer& pointer, const Frame& frame, std::optional<double> standOff) {
    const Ray ray = pointer.camera.rayThrough(pointer.pixel);
    double enter = pointer.camera.isOrthographic() ? -std::numeric_limits<double>::infinity() : 0;
    double leave = std::numeric_limits<double>::infinity();
    for (int axis = 0; axis < 3; ++axis) {
        if (ray.direction[axis] != 0) {
            const auto [first, last] =
                std::minmax({(frame.bounds.min[axis] - ray.origin[axis]) / ray.direction[axis],
                             (frame.bounds.max[axis] - ray.origin[axis]) / ray.direction[axis]});
            enter = std::max(enter, first);
            leave = std::min(leave, last);
        }
    }
    double distance = (enter + leave) / 2;
    if (const std::optional<Vec3> solid = frame.dimensions == 3
                                              ? pickSolid(frame, pointer.camera, pointer.pixel)
                                              : std::nullopt) {
        const double reached = glm::dot(*solid - ray.origin, ray.direction);
        distance = standOff ? reached - *standOff : (enter + std::min(leave, reached)) / 2;
    }
    const Vec3 place = ray.at(distance);
    return glm::clamp(roundedTo(place, pointer.stepAt(place)), frame.bounds.min, frame.bounds.max);
}

} // namespace shoal
