#include "document/dimensions.h"

#include "document/transforms.h"
#include "objects/maze/maze_scene.h"
#include "objects/obstacle/obstacle_settings.h"
#include "objects/springs/cloth_settings.h"
#include "scene/validation.h"

namespace shoal {
namespace {

/// Turns the floor up into the plane of a 2D world, as seen from above.
const Mat3 floorToPlan(Vec3(1, 0, 0), Vec3(0, 0, 1), Vec3(0, -1, 0));

Value tidyValue(const Vec3& vector) {
    return toValue(roundedTo(vector, 1e-9) + Vec3(0));
}

bool isBox(const Shape& shape) {
    return findProperty(shape.fields, "min") && findProperty(shape.fields, "max");
}

Value turnedRecord(Value record, Properties properties, const Mat3& turn);

/// Returns a value as it is in a world that has been turned as a whole, local axes and all.
Value turnedValue(const Value& value, const Property& property, const Mat3& turn) {
    const Shape& shape = property.shape;
    if (value.is(Value::Kind::Null)) {
        return value;
    }
    if (shape.kind == PropertyKind::Vector && property.key == "rotation") {
        const Mat3 axes = Placement::from(Vec3(0), toVector(value)).axes;
        return tidyValue(Placement{.axes = turn * axes * glm::transpose(turn)}.degrees());
    }
    if (shape.kind == PropertyKind::Vector) {
        const Vec3 turned = turn * toVector(value);
        return tidyValue(property.follows == Follows::Size ? glm::abs(turned) : turned);
    }
    if (shape.kind == PropertyKind::Record && isBox(shape)) {
        const Vec3 one = turn * toVector(valueAt(value, shape.fields, KeyPath("min")));
        const Vec3 other = turn * toVector(valueAt(value, shape.fields, KeyPath("max")));
        return value.with("min", tidyValue(glm::min(one, other)))
            .with("max", tidyValue(glm::max(one, other)));
    }
    if (shape.kind == PropertyKind::List) {
        Value::Items items;
        for (const Value& item : value.items()) {
            items.push_back(turnedValue(item, shape.fields.front(), turn));
        }
        return Value::list(std::move(items));
    }
    return shape.kind == PropertyKind::Record ? turnedRecord(value, shape.fields, turn) : value;
}

Value turnedRecord(Value record, Properties properties, const Mat3& turn) {
    for (const Property& property : properties) {
        const Value value = valueAt(record, properties, KeyPath(property.key));
        if (const Value turned = turnedValue(value, property, turn); turned != value) {
            record = record.with(property.key, turned);
        }
    }
    return record;
}

/// Returns an object's keys in the turned world.
Value turnedKeys(const SceneObject& object, const Schema& schema, const Mat3& turn) {
    Value keys = turnedRecord(object.keys, schema.propertiesOf(object), turn);
    const std::string shape = object.type == obstacleTypeName ? object.keys["shape"].text() : "";
    if (object.type == clothTypeName || shape == "mesh") {
        // Their shapes cannot be given in other axes, so the objects themselves are turned.
        const Mat3 axes = Placement::from(Vec3(0), toVector(object.keys["rotation"])).axes;
        const Value* size = object.keys.find("size");
        keys = size ? keys.with("size", *size) : keys.without("size");
        return keys.with("rotation", tidyValue(Placement{.axes = turn * axes}.degrees()));
    }
    // From above, a pillar is a disc and a ramp is a rectangle.
    const bool isUpright =
        Placement::from(Vec3(0), toVector(object.keys["rotation"])).axes[1].y > 0.99;
    if (turn == floorToPlan && isUpright &&
        (shape == "cylinder" || shape == "capsule" || shape == "wedge")) {
        return keys.with("shape", shape == "wedge" ? "box" : "sphere");
    }
    return keys;
}

bool isLaidOutOnTheFloor(const Scene& scene, const Schema& schema) {
    std::optional<Box> all;
    for (const SceneObject& object : scene.objects) {
        const Box spot = Box::around(initialPlacementOf(scene, schema, object.id).origin, 0);
        all = all.value_or(spot).merged(spot);
    }
    return firstMaze(scene) || (all && all->size().z > 2 * all->size().y);
}

/// Gives a box that is flat along an axis the range of `room` there.
Value withDepth(const Value& keys, Properties properties, const Property& property,
                const Box& room) {
    const Value value = valueAt(keys, properties, KeyPath(property.key));
    if (value.is(Value::Kind::Null)) {
        return keys;
    }
    const Box flat{toVector(valueAt(value, property.shape.fields, KeyPath("min"))),
                   toVector(valueAt(value, property.shape.fields, KeyPath("max")))};
    Box box = flat;
    for (int axis = 0; axis < 3; ++axis) {
        if (box.max[axis] <= box.min[axis]) {
            box.min[axis] = room.min[axis];
            box.max[axis] = room.max[axis];
        }
    }
    return box == flat ? keys : keys.with(property.key, boxTable({}).write(box));
}

void giveDepth(Scene& scene, const Schema& schema, bool isPlan) {
    const Vec3 size = worldTable().read(scene.world).bounds.size();
    const double depth = isPlan ? std::max(size.x, size.z) / 4 : std::min(size.x, size.y);
    const Properties ofWorld = worldTable().properties();
    scene.world = withDepth(scene.world, ofWorld, *findProperty(ofWorld, "bounds"),
                            isPlan ? Box{Vec3(0), Vec3(depth)} : Box::around(Vec3(0), depth / 2));
    const Box bounds = worldTable().read(scene.world).bounds;
    for (SceneObject& object : scene.objects) {
        const Properties properties = schema.propertiesOf(object);
        for (const Property& property : properties) {
            if (property.follows == Follows::Region) {
                object.keys = withDepth(object.keys, properties, property, bounds);
            }
        }
    }
}

} // namespace

void carryLayoutOver(Scene& scene, const Schema& schema, int before) {
    Scene old = scene;
    old.world = scene.world.with("dimensions", before);
    if (old.world == scene.world ||
        hasErrors(checkKey(scene, schema, ObjectId::World, "dimensions"))) {
        return;
    }
    // A plan view that was made here has its gravity along z, where it does nothing.
    const Vec3 gravity = worldTable().read(old.world).gravity;
    const bool pullsIntoPlane = gravity.z != 0 && Vec2(gravity) == Vec2(0);
    const bool isPlan =
        before == 3 ? isLaidOutOnTheFloor(old, schema) : firstMaze(scene) || pullsIntoPlane;
    if (isPlan) {
        const Mat3 turn = before == 3 ? floorToPlan : glm::transpose(floorToPlan);
        for (SceneObject& object : scene.objects) {
            if (!hasErrors(checkKeys(old, schema, object.id))) {
                object.keys = turnedKeys(object, schema, turn);
            }
        }
        scene.world = turnedRecord(scene.world, worldTable().properties(), turn);
        if (before == 2 && !pullsIntoPlane) {
            scene.world = scene.world.with("gravity", toValue(gravity));
        }
        scene.description = scene.description.without("camera");
    }
    if (before == 2) {
        giveDepth(scene, schema, isPlan);
    }
}

} // namespace shoal
