#include "scene/edits.h"

#include "core/text.h"
#include "scene/object_text.h"
#include "scene/references.h"

#include <unordered_map>

namespace shoal {
namespace {

/// Throws Error unless the subtrees may be placed inside `parent`.
void requireValidParent(const Scene& scene, const Schema& schema,
                        std::span<const SceneObject> objects, ObjectId parent) {
    if (parent == ObjectId::World) {
        return;
    }
    const SceneObject& group = *scene.find(parent);
    const TypeSchema* type = schema.find(group.type);
    if (!type || !type->holdsChildren) {
        throw Error({.cause = concat(inQuotes(group.name), " is not a group")});
    }
    const int base = scene.depthOf(parent);
    std::unordered_map<ObjectId, int> depths;
    for (const SceneObject& object : objects) {
        if (object.id == parent) {
            throw Error({.cause = "a group cannot go inside itself"});
        }
        const int depth = depths.try_emplace(object.parent, base).first->second + 1;
        if (depth > limits::groupDepth) {
            throw Error(
                {.cause = concat("groups may be nested at most ", limits::groupDepth, " deep")});
        }
        depths[object.id] = depth;
    }
}

} // namespace

void setValue(Scene& scene, const Schema& schema, ObjectId id, const KeyPath& path,
              const std::optional<Value>& value) {
    Value& keys = scene.keysOf(id);
    keys = withValueAt(keys, schema.propertiesOf(scene, id), path, value);
}

void renameObject(Scene& scene, const Schema& schema, ObjectId id, const Value& name) {
    SceneObject& object = *scene.find(id);
    if (name.text() == object.name) {
        return;
    }
    if (std::string fault = whyNotAName(name); !fault.empty()) {
        throw Error({.cause = std::move(fault)});
    }
    if (std::as_const(scene).find(name.text())) {
        throw Error({.cause = concat("the name ", inQuotes(name.text()), " is taken")});
    }
    changeReferences(scene, schema, std::exchange(object.name, name.text()), name.text());
}

void insertObjects(Scene& scene, const Schema& schema, std::vector<SceneObject> objects,
                   Slot slot) {
    requireValidParent(scene, schema, objects, slot.parent);
    for (SceneObject& object : objects) {
        object.parent = object.parent == ObjectId::World ? slot.parent : object.parent;
    }
    std::ptrdiff_t index = std::ssize(scene.objects);
    const SceneObject* sibling = slot.before ? scene.find(*slot.before) : nullptr;
    if (sibling && sibling->parent == slot.parent) {
        index = sibling - scene.objects.data();
    } else if (slot.parent != ObjectId::World) {
        const std::span<const SceneObject> group = scene.subtree(slot.parent);
        index = group.data() + group.size() - scene.objects.data();
    }
    scene.objects.insert(scene.objects.begin() + index, std::move_iterator(objects.begin()),
                         std::move_iterator(objects.end()));
}

void moveObject(Scene& scene, const Schema& schema, ObjectId id, Slot slot) {
    const std::span<const SceneObject> subtree = scene.subtree(id);
    requireValidParent(scene, schema, subtree, slot.parent);
    if (slot.before == id) {
        return;
    }
    std::vector moved(subtree.begin(), subtree.end());
    moved.front().parent = ObjectId::World;
    removeObject(scene, id);
    insertObjects(scene, schema, std::move(moved), slot);
}

void removeObject(Scene& scene, ObjectId id) {
    const std::span<const SceneObject> subtree = scene.subtree(id);
    if (!subtree.empty()) {
        const auto first = scene.objects.begin() + (subtree.data() - scene.objects.data());
        scene.objects.erase(first, first + std::ssize(subtree));
    }
}

} // namespace shoal
