#include "document/insertion_point.h"

#include "document/arrangement.h"
#include "document/transforms.h"
#include "objects/obstacle/obstacle_settings.h"
#include "scene/edits.h"

namespace shoal {
namespace {

/// Fills in unset references to and from the added object. For example, a flock then follows a
/// roadmap, whichever of the two was added first.
void fillReferences(Scene& scene, const Schema& schema, ObjectId added) {
    for (const SceneObject& object : scene.objects) {
        for (const Property& property : schema.propertiesOf(object)) {
            if (!property.linksItself || object.keys.find(property.key)) {
                continue;
            }
            const auto target = std::ranges::find_if(scene.objects, [&](const SceneObject& other) {
                return (object.id == added || other.id == added) &&
                       std::ranges::count(property.shape.referenceTypes, other.type) > 0;
            });
            if (target != scene.objects.end()) {
                setValue(scene, schema, object.id, KeyPath(property.key), Value(target->name));
            }
        }
    }
}

} // namespace

InsertionPoint findInsertionPoint(const Scene& scene, const Schema& schema,
                                  const WorldSettings& world, const std::string& type,
                                  const std::optional<ViewFocus>& focus) {
    const Vec3 size = world.bounds.size();
    const double depth = world.dimensions == 2 ? size.x : size.z;
    const double whole =
        std::min(std::max({size.x, size.y, depth}), 2.5 * std::min({size.x, size.y, depth}));
    ViewFocus view = focus.value_or(ViewFocus{.point = world.bounds.center(), .metres = whole});
    const auto earlier = int(std::ranges::count(scene.objects, type, &SceneObject::type));
    if (const std::optional<Box>& chamber = view.chamber) {
        // Things are sized as in a tank that is a few times as wide as the room is high.
        const Vec3 middle = chamber->center();
        return {world,
                scene,
                earlier,
                view.isPointedAt ? Vec3(view.point.x, middle.y, view.point.z) : middle,
                std::min(3 * chamber->size().y, 2 * std::min(chamber->size().x, chamber->size().z)),
                view.landingPlace,
                chamber};
    }
    const double room = std::min(view.metres, whole);
    if (!view.isPointedAt && world.dimensions == 3) {
        // In a view of the floor, things need room to hang and to fall.
        view.point.y = std::max(view.point.y,
                                std::min(world.bounds.min.y + 0.3 * room, world.bounds.center().y));
    }
    // Candidates are offset along a world axis, so that objects added in turn lie in one plane.
    const int across = std::abs(view.right.x) >= std::abs(view.right.z) ? 0 : 2;
    const Vec3 sideways = Mat3(view.right[across] < 0 ? -1 : 1)[across];
    const auto placeAt = [&](double right, double up) {
        return world.flattened(
            glm::min(glm::max(view.point + (sideways * right + Vec3(0, up, 0)) * room,
                              world.bounds.min + room / 10),
                     world.bounds.max - room / 10));
    };
    std::vector<Box> taken = view.solids;
    for (const SceneObject& object : scene.objects) {
        taken.push_back(
            Box::around(initialPlacementOf(scene, schema, object.id).origin, room / 20));
    }
    InsertionPoint insertion{world, scene, earlier, placeAt(0, 0), room, view.landingPlace};
    if (type == obstacleTypeName) {
        return insertion; // Its own shape decides where it has room.
    }
    for (const double up : {0.0, 0.25, -0.25}) {
        for (const double right : {0.0, 0.3, -0.3, 0.15, -0.15}) {
            const Vec3 place = placeAt(right, up);
            if (std::ranges::none_of(
                    taken, [&](const Box& other) { return other.distanceTo(place) < room / 12; })) {
                insertion.place = place;
                return insertion;
            }
        }
    }
    return insertion;
}

void addObject(Scene& scene, const Catalog& catalog, const std::string& type,
               const std::optional<ViewFocus>& focus, const Value& keys) {
    const WorldSettings world = worldTable().read(scene.world);
    const TypeRuntime& runtime = *catalog.runtimeOf(type);
    if (const std::string& companion = focus && focus->chamber && runtime.companion.empty()
                                           ? runtime.companionInLevel
                                           : runtime.companion;
        !companion.empty() &&
        std::ranges::count(scene.objects, companion, &SceneObject::type) == 0) {
        addObject(scene, catalog, companion, focus);
    }
    const auto& starterKeys = runtime.starterKeys;
    Value object =
        starterKeys ? starterKeys(findInsertionPoint(scene, catalog.schema(), world, type, focus))
                    : Value::record();
    for (const auto& [key, value] : keys.members()) {
        object = object.with(key, value);
    }
    const ObjectId id = insertObject(scene, catalog.schema(), object.with("type", type));
    fillReferences(scene, catalog.schema(), id);
    if (type == obstacleTypeName) {
        standClearOfObstacles(scene, catalog, id);
    }
}

} // namespace shoal
