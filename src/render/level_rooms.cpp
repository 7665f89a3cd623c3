#include "render/level_rooms.h"

#include "core/math.h"
#include "render/picking.h"

namespace shoal {
namespace {

/// A room is taken to reach at most this many times its height in each direction.
constexpr double mostReachPerHeight = 1.5;
/// Under the open sky, a room is at least this many times lower than the level is large.
constexpr double levelSizePerSkyHeight = 20;
/// Each ray is tested against every triangle, so a large level gets fewer candidate rooms.
constexpr double mostTriangleTests = 2e7;
constexpr double mostCandidates = 40;

std::vector<const MeshInstance*> levelsOf(const Frame& frame) {
    std::vector<const MeshInstance*> levels;
    for (const Picture& picture : frame.pictures) {
        for (const MeshInstance& mesh : picture.meshes) {
            if (mesh.isLevel || mesh.cutHeight) {
                levels.push_back(&mesh);
            }
        }
    }
    return levels;
}

std::optional<Box> roomIn(MeshInstance level, const Vec3& point) {
    level.cutHeight.reset();
    const auto distanceAlong = [&](const Vec3& from, const Vec3& way, double most) {
        const std::optional<SurfacePoint> hit = castRay({from, way}, level, 0);
        return hit ? std::min(glm::distance(hit->point, from), most) : most;
    };
    const Box whole = level.placement.toWorld(
        Box{level.skin->bounds.min * level.scale, level.skin->bounds.max * level.scale});
    const double tallest = whole.size().y;
    const Vec3 start = point + Vec3(0, tallest / 1000, 0);
    const std::optional<SurfacePoint> floor = castRay({start, {0, -1, 0}}, level, 0);
    if (!floor) {
        return std::nullopt;
    }
    const double sky =
        std::max(whole.max.y - start.y, glm::length(whole.size()) / levelSizePerSkyHeight);
    const double height = start.y - floor->point.y + distanceAlong(start, {0, 1, 0}, sky);
    const Vec3 eye = floor->point + Vec3(0, height / 3, 0);
    Box room{floor->point, floor->point + Vec3(0, height, 0)};
    for (const int axis : {0, 2}) {
        room.min[axis] -= distanceAlong(eye, -Mat3(1)[axis], mostReachPerHeight * height);
        room.max[axis] += distanceAlong(eye, Mat3(1)[axis], mostReachPerHeight * height);
    }
    const double step = math::powerOfTen(math::orderOfMagnitude(height) - 1);
    return Box{roundedTo(glm::max(room.min, whole.min), step),
               roundedTo(glm::min(room.max, Vec3(whole.max.x, room.max.y, whole.max.z)), step)};
}

/// Returns the middles of the largest triangles that are floors.
std::vector<Vec3> largestFloorsOf(const MeshInstance& level) {
    std::vector<std::pair<double, Vec3>> floors;
    const std::vector<Skin::Corner>& corners = level.skin->corners;
    for (std::size_t i = 0; i < corners.size(); i += 3) {
        const auto at = [&](std::size_t k) {
            return level.placement.toWorld(Vec3(corners[i + k].position) * level.scale);
        };
        if (const Vec3 area = areaVector({at(0), at(1), at(2)});
            area.y > 0.95 * glm::length(area)) {
            floors.emplace_back(area.y, (at(0) + at(1) + at(2)) / 3.0);
        }
    }
    std::ranges::stable_sort(floors, std::greater(), &std::pair<double, Vec3>::first);
    std::vector<Vec3> middles;
    std::ranges::transform(floors, std::back_inserter(middles), &std::pair<double, Vec3>::second);
    return middles;
}

} // namespace

std::optional<Box> roomAt(const Frame& frame, const Vec3& point) {
    for (const MeshInstance* level : levelsOf(frame)) {
        if (const std::optional<Box> room = roomIn(*level, point)) {
            return room;
        }
    }
    return std::nullopt;
}

std::optional<Box> roomNear(const Frame& frame, const Vec3& point, double range) {
    std::optional<Box> best;
    std::pair bestRank(false, 0.0);
    for (const MeshInstance* level : levelsOf(frame)) {
        std::vector<Vec3> floors = largestFloorsOf(*level);
        const auto isNear = [&](const Vec3& floor) { return glm::distance(floor, point) <= range; };
        std::ranges::stable_partition(floors, isNear);
        const double candidates = std::clamp(
            mostTriangleTests / (2 * double(level->skin->corners.size())), 2.0, mostCandidates);
        floors.resize(std::min(floors.size(), std::size_t(candidates)));
        for (const Vec3& floor : floors) {
            const std::optional<Box> room = roomIn(*level, floor);
            const Vec3 size = room.value_or(Box()).size();
            if (const std::pair rank(isNear(floor), std::min(size.x, size.z));
                room && rank > bestRank) {
                bestRank = rank;
                best = room;
            }
        }
    }
    return best;
}

} // namespace shoal
