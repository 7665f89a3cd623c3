#include "document/arrangement.h"

#include "core/text.h"
#include "document/scene_layout.h"
#include "document/transforms.h"

namespace shoal {
namespace {

constexpr std::size_t mostRepeatedObjects = 2000;

struct PlacedObject {
    ObjectId id;
    Box extent;
};

/// Returns the outermost of the objects that can be moved, sorted by a coordinate of their boxes.
template <class Order>
std::vector<PlacedObject> placedObjects(const Scene& scene, const Schema& schema,
                                        const SceneLayout& layout, Objects objects, Order order) {
    std::vector<PlacedObject> placed;
    for (const ObjectId id : outermost(scene, objects)) {
        if (const std::optional<Box> extent = layout.extentOf(id);
            extent && canMove(scene, schema, id)) {
            placed.push_back({id, *extent});
        }
    }
    std::ranges::stable_sort(placed, {},
                             [&](const PlacedObject& each) { return order(each.extent); });
    return placed;
}

void shiftAlong(Scene& scene, const Schema& schema, ObjectId id, int axis, double distance) {
    constexpr double finestMetres = 1e-5;
    if (const double rounded = roundedTo(distance, finestMetres); rounded != 0) {
        translateObjects(scene, schema, {&id, 1}, Mat3(rounded)[axis]);
    }
}

double sideOf(const Box& box, int axis, Side side) {
    return (side == Side::Low ? box.min : side == Side::High ? box.max : box.center())[axis];
}

/// Calls `place(copies, number)` for each repetition but the first, and groups them all.
template <class Place>
void repeat(Scene& scene, const Schema& schema, Objects objects, int count, const char* name,
            Place place) {
    std::vector<ObjectId> all = outermost(scene, objects);
    std::size_t each = 0;
    for (const ObjectId id : all) {
        each += scene.subtree(id).size();
    }
    if (each * std::size_t(count) > mostRepeatedObjects) {
        throw Error(
            {.cause = concat("an array may have at most ", mostRepeatedObjects, " objects")});
    }
    for (int number = 1; number < count; ++number) {
        const std::vector<ObjectId> copies = duplicateObjects(scene, schema, objects);
        place(copies, number);
        all.insert(all.end(), copies.begin(), copies.end());
    }
    groupObjects(scene, schema, all, name);
}

} // namespace

void dropObjects(Scene& scene, const Catalog& catalog, Objects objects) {
    SceneLayout layout(scene, catalog, objects);
    for (const PlacedObject& object : placedObjects(scene, catalog.schema(), layout, objects,
                                                    [](const Box& box) { return box.min.y; })) {
        const double distance = layout.dropDistanceOf(object.id);
        shiftAlong(scene, catalog.schema(), object.id, 1, -distance);
        layout.translate(object.id, {0, -distance, 0});
    }
}

void standClearOfObstacles(Scene& scene, const Catalog& catalog, ObjectId id) {
    constexpr int mostSteps = 24;
    constexpr double gapShare = 0.25;
    /// An obstacle that is this many times as long and as wide is ground to stand on.
    constexpr double groundFactor = 2.5;
    SceneLayout layout(scene, catalog, {&id, 1});
    const std::optional<Box> extent = layout.extentOf(id);
    if (!extent) {
        return;
    }
    const WorldSettings world = worldTable().read(scene.world);
    const int across = world.dimensions == 2 ? 1 : 2;
    const auto footprintOf = [across](const Box& box) {
        return Box{{box.min.x, box.min[across], 0}, {box.max.x, box.max[across], 0}};
    };
    const Box own = footprintOf(*extent);
    std::vector<Box> neighbours;
    for (const Box& other : layout.obstaclesOtherThan(id)) {
        const Vec3 ratio = footprintOf(other).size() / own.size();
        if (world.dimensions == 2 || std::min(ratio.x, ratio.y) < groundFactor) {
            neighbours.push_back(footprintOf(other));
        }
    }
    const double gap = gapShare * std::max(own.size().x, own.size().y);
    const double step = roundedTo(gap, std::pow(10, std::floor(std::log10(gap)))) * 2;
    const Box room = footprintOf(world.bounds);
    std::optional<Vec3> best;
    for (int row = -mostSteps; row <= mostSteps; ++row) {
        for (int column = mostSteps; column >= -mostSteps; --column) {
            const Vec3 shift = Vec3(column, row, 0) * step;
            const Box wanted{own.min + shift - Vec3(gap, gap, 0),
                             own.max + shift + Vec3(gap, gap, 0)};
            if ((!best || lengthSquared(shift) < lengthSquared(*best)) &&
                room.contains(own.min + shift) && room.contains(own.max + shift) &&
                std::ranges::none_of(neighbours,
                                     [&](const Box& other) { return other.meets(wanted); })) {
                best = shift;
            }
        }
    }
    Vec3 shift(best.value_or(Vec3(0)).x, 0, 0);
    shift[across] = best.value_or(Vec3(0)).y;
    translateObjects(scene, catalog.schema(), {&id, 1}, shift);
    if (world.dimensions == 3) {
        layout.translate(id, shift);
        shiftAlong(scene, catalog.schema(), id, 1, -layout.dropDistanceOf(id));
    }
}

void alignObjects(Scene& scene, const Catalog& catalog, Objects objects, int axis, Side side) {
    const std::vector<PlacedObject> placed =
        placedObjects(scene, catalog.schema(), SceneLayout(scene, catalog, objects), objects,
                      [axis](const Box& box) { return box.min[axis]; });
    if (placed.size() < 2) {
        throw Error({.cause = "aligning takes at least two objects that have a place"});
    }
    Box all = placed.front().extent;
    for (const PlacedObject& object : placed) {
        all = all.merged(object.extent);
    }
    for (const auto& [id, extent] : placed) {
        shiftAlong(scene, catalog.schema(), id, axis,
                   sideOf(all, axis, side) - sideOf(extent, axis, side));
    }
}

void distributeObjects(Scene& scene, const Catalog& catalog, Objects objects, int axis) {
    const std::vector<PlacedObject> placed =
        placedObjects(scene, catalog.schema(), SceneLayout(scene, catalog, objects), objects,
                      [axis](const Box& box) { return box.center()[axis]; });
    if (placed.size() < 3) {
        throw Error({.cause = "distributing takes at least three objects that have a place"});
    }
    double free = placed.back().extent.max[axis] - placed.front().extent.min[axis];
    for (const PlacedObject& object : placed) {
        free -= object.extent.size()[axis];
    }
    double next = placed.front().extent.min[axis];
    for (const auto& [id, extent] : placed) {
        shiftAlong(scene, catalog.schema(), id, axis, next - extent.min[axis]);
        next += extent.size()[axis] + free / double(placed.size() - 1);
    }
}

void repeatOnLattice(Scene& scene, const Schema& schema, Objects objects, const glm::ivec3& counts,
                     const Vec3& steps) {
    const int count = counts.x * counts.y * counts.z;
    const bool isRow = count == std::max({counts.x, counts.y, counts.z});
    repeat(scene, schema, objects, count, isRow ? "row" : "grid", [&](Objects copies, int number) {
        const glm::ivec3 point(number % counts.x, number / counts.x % counts.y,
                               number / (counts.x * counts.y));
        translateObjects(scene, schema, copies, Vec3(point) * steps);
    });
}

void repeatOnRing(Scene& scene, const Schema& schema, Objects objects, int count,
                  const Vec3& center, double radius) {
    const int axis = scene.world["dimensions"] == Value(2) ? 2 : 1;
    Vec3 outwards = pivotOf(scene, schema, objects) - center;
    outwards[axis] = 0;
    // A radius that is only the present one, rounded, leaves the objects where they were snapped
    // to.
    constexpr double roundingShare = 0.006;
    if (std::abs(glm::length(outwards) - radius) > roundingShare * std::abs(radius)) {
        translateObjects(scene, schema, objects,
                         direction(outwards, {1, 0, 0}) * radius - outwards);
    }
    repeat(scene, schema, objects, count, "ring", [&](Objects copies, int number) {
        rotateObjects(scene, schema, copies, center,
                      Placement::from(Vec3(0), Mat3(360.0 * number / count)[axis]).axes);
    });
}

} // namespace shoal
