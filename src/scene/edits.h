#pragma once

#include "scene/key_path.h"
#include "scene/schema.h"

/// Changes that keep a Scene well formed: names unique, and each group before what it holds.
/// One that cannot throws Error and changes nothing. Values are not judged here; see validation.h.
namespace shoal {

/// Where objects go: into `parent`, before the sibling `before` or else last.
struct Slot {
    ObjectId parent = ObjectId::World;
    std::optional<ObjectId> before;
};

/// Without a value, the key goes back to its default.
void setValue(Scene& scene, const Schema& schema, ObjectId id, const KeyPath& path,
              const std::optional<Value>& value);

/// Also rewrites the references to it, in other objects and in the scene's events.
void renameObject(Scene& scene, const Schema& schema, ObjectId id, const Value& name);

/// `objects` are whole subtrees whose outermost have the world as their parent.
void insertObjects(Scene& scene, const Schema& schema, std::vector<SceneObject> objects, Slot slot);

void moveObject(Scene& scene, const Schema& schema, ObjectId id, Slot slot);

/// Takes all that it holds with it. References to them stay.
void removeObject(Scene& scene, ObjectId id);

} // namespace shoal
