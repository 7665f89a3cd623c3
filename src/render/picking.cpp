#include "render/picking.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace shoal {
namespace {

constexpr double minPickRadiusPixels = 6;
constexpr double infinity = std::numeric_limits<double>::infinity();

std::optional<double> distanceTo(const Ray& ray, const Vec3& center, double radius) {
    const double along = glm::dot(center - ray.origin, ray.direction);
    const double miss = glm::distance(ray.at(along), center);
    return miss <= radius ? std::optional(along - std::sqrt(radius * radius - miss * miss))
                          : std::nullopt;
}

/// Returns the distance at which the ray enters the image's box if the cell there is raised, and
/// otherwise the distance at which it leaves the box, usually through the floor.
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

std::optional<double> distanceTo(const Ray& ray, const MeshInstance& mesh, double after) {
    const std::optional<SurfacePoint> hit = castRay(ray, mesh, after);
    return hit ? std::optional(glm::dot(hit->point - ray.origin, ray.direction)) : std::nullopt;
}

} // namespace

std::optional<SurfacePoint> castRay(const Ray& ray, const MeshInstance& mesh, double after) {
    // In a 2D world a mesh has no depth, so its scale is clamped to avoid a division by zero.
    const Vec3 scale = glm::max(mesh.scale, 1e-9);
    const Vec3 along = ray.direction * mesh.placement.axes / scale;
    const std::optional<Skin::RayHit> hit = mesh.skin->firstHit(
        mesh.placement.toLocal(ray.origin) / scale, along, [&](const Skin::RayHit& each) {
            return each.t >= after && !(mesh.isLevel && glm::dot(each.normal, along) > 0) &&
                   !(mesh.cutHeight && ray.at(each.t).y > *mesh.cutHeight);
        });
    if (!hit) {
        return std::nullopt;
    }
    const Vec3 normal = direction(mesh.placement.axes * (hit->normal / scale));
    return SurfacePoint{ray.at(hit->t), glm::dot(normal, ray.direction) > 0 ? -normal : normal};
}

std::optional<Hit> pick(const Frame& frame, const Camera& camera, Vec2 pixel) {
    const Ray ray = camera.rayThrough(pixel);
    const double after = camera.isOrthographic() ? -infinity : 0;
    std::optional<Hit> hit;
    std::pair best(true, infinity);
    for (const Picture& picture : frame.pictures) {
        if (!picture.visible) {
            continue;
        }
        const auto consider = [&](std::optional<double> distance, bool isTransparent = false,
                                  std::optional<std::uint32_t> body = {}) {
            if (distance && *distance > after && std::pair(isTransparent, *distance) < best) {
                best = {isTransparent, *distance};
                hit = {picture.object, ray.at(*distance), body};
            }
        };
        for (std::size_t i = 0; i < picture.spheres.size(); ++i) {
            // Tiny spheres in a crowd count as transparent. Enlarged, they would block everything
            // behind them.
            const Sphere& sphere = picture.spheres[i];
            const double smallest = minPickRadiusPixels * camera.metresPerPixel(sphere.center);
            consider(distanceTo(ray, sphere.center, std::max<double>(sphere.radius, smallest)),
                     (picture.marker && !picture.marker->isOnGround
                          ? i > 0
                          : i < picture.bodyCount && picture.bodyCount > 1) &&
                         sphere.radius < smallest,
                     i < picture.bodyCount ? std::optional(picture.idOfBody(i)) : std::nullopt);
        }
        for (const MeshInstance& mesh : picture.meshes) {
            consider(distanceTo(ray, mesh, after), !mesh.isOpaque());
        }
        for (const CellImage& image : picture.cellImages) {
            consider(distanceTo(ray, image));
        }
    }
    return hit;
}

std::optional<Vec3> pickSolid(const Frame& frame, const Camera& camera, Vec2 pixel) {
    Frame solids;
    for (const Picture& picture : frame.pictures) {
        Picture& solid = solids.pictures.emplace_back(
            Picture{.visible = picture.visible, .cellImages = picture.cellImages});
        std::ranges::copy_if(picture.meshes, std::back_inserter(solid.meshes),
                             &MeshInstance::isOpaque);
    }
    const std::optional<Hit> hit = pick(solids, camera, pixel);
    return hit ? std::optional(hit->point) : std::nullopt;
}

std::optional<SurfacePoint> pickGround(const Frame& frame, const Camera& camera, Vec2 pixel) {
    return castAtGround(frame, camera.rayThrough(pixel), camera.isOrthographic() ? -infinity : 0);
}

std::optional<Vec3> pickFloor(const Frame& frame, const Camera& camera, Vec2 pixel) {
    constexpr double steepestFloor = 0.5;
    std::optional<SurfacePoint> hit = pickGround(frame, camera, pixel);
    if (hit && hit->normal.y < steepestFloor) {
        const Vec3 beside = hit->point + hit->normal * (4 * camera.metresPerPixel(hit->point));
        hit = castAtGround(frame, {beside, {0, -1, 0}}, 0);
    }
    return hit ? std::optional(glm::clamp(hit->point, frame.bounds.min, frame.bounds.max))
               : std::nullopt;
}

std::optional<SurfacePoint> castAtGround(const Frame& frame, const Ray& ray, double after) {
    std::optional<SurfacePoint> nearest;
    const auto consider = [&](const std::optional<SurfacePoint>& hit) {
        if (hit && glm::dot(hit->point - ray.origin, ray.direction) > after &&
            (!nearest || glm::dot(hit->point - nearest->point, ray.direction) < 0)) {
            nearest = hit;
        }
    };
    for (const Picture& picture : frame.pictures) {
        if (!picture.visible || !picture.isObstacle) {
            continue;
        }
        for (const MeshInstance& mesh : picture.meshes) {
            consider(mesh.isOpaque() || mesh.isLevel ? castRay(ray, mesh, after) : std::nullopt);
        }
        for (const CellImage& image : picture.cellImages) {
            if (const std::optional<double> distance = distanceTo(ray, image)) {
                consider(SurfacePoint{ray.at(*distance), image.placement.axes[1]});
            }
        }
    }
    if (constexpr double flattestRay = 0.02; ray.direction.y < -flattestRay) {
        const Vec3 point = ray.at((frame.bounds.min.y - ray.origin.y) / ray.direction.y);
        consider(SurfacePoint{{point.x, frame.bounds.min.y, point.z}, {0, 1, 0}});
    }
    return nearest;
}

std::optional<BodyHit> pickBody(const Frame& frame, const Camera& camera, Vec2 pixel) {
    constexpr double maxPixels = 24;
    const Ray ray = camera.rayThrough(pixel);
    std::optional<BodyHit> hit;
    std::pair best(maxPixels, infinity);
    for (const Picture& picture : frame.pictures) {
        for (std::size_t i = 0; picture.visible && i < picture.bodyCount; ++i) {
            const Vec3 center = picture.spheres[i].center;
            const double along = glm::dot(center - ray.origin, ray.direction);
            const double miss =
                std::max(glm::distance(ray.at(along), center) - picture.spheres[i].radius, 0.0);
            const double scale = camera.metresPerPixel(center);
            if (scale > 0 && std::pair(miss / scale, along) < best) {
                best = {miss / scale, along};
                hit = {picture.object, picture.idOfBody(i), center};
            }
        }
    }
    return hit;
}

std::vector<ObjectId> pickWithin(const Frame& frame, const Camera& camera, Vec2 corner,
                                 Vec2 otherCorner) {
    const Box band{{glm::min(corner, otherCorner), 0}, {glm::max(corner, otherCorner), 0}};
    std::vector<ObjectId> objects;
    for (const Picture& picture : frame.pictures) {
        std::optional<Box> seen;
        for (int index = 0; picture.visible && picture.extent && index < 8; ++index) {
            if (const std::optional<Vec2> pixel = camera.pixelOf(picture.extent->corner(index))) {
                const Box spot = Box::around({*pixel, 0}, 0);
                seen = seen.value_or(spot).merged(spot);
            }
        }
        if (seen && seen->meets(band) && seen->merged(band) != *seen) {
            objects.push_back(picture.object);
        }
    }
    return objects;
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

Box subjectOf(const Frame& frame) {
    for (const Picture& picture : frame.pictures) {
        if (picture.visible && picture.extent &&
            std::ranges::any_of(picture.meshes, &MeshInstance::isLevel)) {
            return *picture.extent;
        }
    }
    if (frame.dimensions == 2 || frame.water ||
        !std::ranges::all_of(frame.pictures, &Picture::isObstacle)) {
        return contentsOf(frame);
    }
    Box subject = frame.bounds;
    subject.max.y = subject.min.y;
    for (const Picture& picture : frame.pictures) {
        subject = picture.visible && picture.extent ? subject.merged(*picture.extent) : subject;
    }
    return subject;
}

Camera openingCamera(const Frame& frame, const std::optional<CameraSettings>& saved, Vec2 size) {
    Camera camera = saved ? Camera(*saved) : Camera::overlooking(subjectOf(frame));
    camera.resize(size);
    camera.setView(frame.dimensions == 2 ? CameraView::Front : camera.view());
    if (!saved) {
        camera.frame(subjectOf(frame));
    }
    return camera;
}

} // namespace shoal
