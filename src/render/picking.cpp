#include "render/picking.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace shoal {
namespace {

constexpr double smallestTargetPixels = 6;
constexpr double infinity = std::numeric_limits<double>::infinity();

std::optional<double> distanceTo(const Ray& ray, const Vec3& center, double radius) {
    const double along = glm::dot(center - ray.origin, ray.direction);
    const double miss = glm::distance(ray.at(along), center);
    return miss <= radius ? std::optional(along - std::sqrt(radius * radius - miss * miss))
                          : std::nullopt;
}

/// Where the ray comes to the top of a block, or else to the floor.
std::optional<double> distanceTo(const Ray& ray, const CellImage& image) {
    const Ray local{image.placement.toLocal(ray.origin), ray.direction * image.placement.axes};
    const Vec3 size = image.size();
    double enter = -infinity;
    double leave = infinity;
    for (int axis = 0; axis < 3; ++axis) {
        if (local.direction[axis] != 0) {
            const double a = -local.origin[axis] / local.direction[axis];
            const double b = (size[axis] - local.origin[axis]) / local.direction[axis];
            enter = std::max(enter, std::min(a, b));
            leave = std::min(leave, std::max(a, b));
        } else if (local.origin[axis] < 0 || local.origin[axis] > size[axis]) {
            return std::nullopt;
        }
    }
    if (enter > leave) {
        return std::nullopt;
    }
    const Vec3 cell = local.at(enter) / image.cellSize;
    const CellImage::Row& row = *image.rows[std::clamp(int(cell.z), 0, image.height() - 1)];
    return (*image.palette)[row[std::clamp(int(cell.x), 0, image.width - 1)]].raised ? enter
                                                                                     : leave;
}

} // namespace

std::optional<Hit> pick(const Frame& frame, const Camera& camera, Vec2 pixel) {
    const Ray ray = camera.rayThrough(pixel);
    std::optional<Hit> hit;
    double nearest = infinity;
    for (const Picture& picture : frame.pictures) {
        const auto consider = [&](std::optional<double> distance) {
            if (picture.visible && distance && *distance < nearest &&
                (*distance > 0 || camera.isOrthographic())) {
                nearest = *distance;
                hit = {picture.object, ray.at(nearest)};
            }
        };
        for (const Sphere& sphere : picture.spheres) {
            const double smallest = smallestTargetPixels * camera.metresPerPixel(sphere.center);
            consider(distanceTo(ray, sphere.center, std::max<double>(sphere.radius, smallest)));
        }
        for (const CellImage& image : picture.cellImages) {
            consider(distanceTo(ray, image));
        }
    }
    return hit;
}

Box contentsOf(const Frame& frame) {
    Box contents = frame.bounds;
    for (const Picture& picture : frame.pictures) {
        if (picture.visible && picture.extent) {
            contents = contents.merged(*picture.extent);
        }
    }
    return contents;
}

} // namespace shoal
