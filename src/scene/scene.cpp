#include "scene/scene.h"

#include "core/text.h"

#include <algorithm>

namespace shoal {

const SceneObject* Scene::find(ObjectId id) const {
    const auto object = std::ranges::find(objects, id, &SceneObject::id);
    return object == objects.end() ? nullptr : &*object;
}

const SceneObject* Scene::find(std::string_view name) const {
    const auto object = std::ranges::find(objects, name, &SceneObject::name);
    return object == objects.end() ? nullptr : &*object;
}

SceneObject* Scene::find(ObjectId id) {
    return const_cast<SceneObject*>(std::as_const(*this).find(id));
}

const Value& Scene::keysOf(ObjectId id) const {
    return id == ObjectId::World         ? world
           : id == ObjectId::Description ? description
                                         : find(id)->keys;
}

Value& Scene::keysOf(ObjectId id) {
    return const_cast<Value&>(std::as_const(*this).keysOf(id));
}

std::span<const SceneObject> Scene::subtree(ObjectId id) const {
    const auto first = std::ranges::find(objects, id, &SceneObject::id);
    if (first == objects.end()) {
        return {};
    }
    std::vector<ObjectId> ancestors{id};
    auto end = first + 1;
    for (; end != objects.end(); ++end) {
        const auto parent = std::ranges::find(ancestors, end->parent);
        if (parent == ancestors.end()) {
            break;
        }
        ancestors.erase(parent + 1, ancestors.end());
        ancestors.push_back(end->id);
    }
    return {first, end};
}

int Scene::depthOf(ObjectId id) const {
    int depth = -1;
    for (; id != ObjectId::World; id = find(id)->parent) {
        ++depth;
    }
    return depth;
}

ObjectId Scene::takeId() {
    return std::exchange(nextId, ObjectId{static_cast<std::uint64_t>(nextId) + 1});
}

bool Scene::operator==(const Scene& other) const {
    return description == other.description && world == other.world && objects == other.objects &&
           events == other.events;
}

std::string noSuchObject(const Scene& scene, std::string_view name) {
    std::vector<std::string> names{std::string(worldName)};
    for (const SceneObject& object : scene.objects) {
        names.push_back(object.name);
    }
    std::erase(names, name);
    return concat("no object is named ", inQuotes(name), didYouMean(name, names));
}

} // namespace shoal
