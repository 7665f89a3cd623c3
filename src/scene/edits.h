#pragma once

#include "scene/key_path.h"
#include "scene/schema.h"

/// Edits that keep a Scene well formed: names stay unique, and each group precedes its children. An
/// edit that would break this throws Error and changes nothing. Values are not validated here; see
/// validation.h.
namespace shoal {

/// A position in the object tree: inside `parent`, before the sibling `before`, or else at the end.
struct Slot {
    ObjectId parent = ObjectId::World;
    std::optional<ObjectId> before;
};

/// Sets a key of an object. If `value` is empty, the key is reset to its default.
void setValue(Scene& scene, const Schema& schema, ObjectId id, const KeyPath& path,
              const std::optional<Value>& value);

/// Renames an object, and updates the references to it in other objects and in the scene's events.
void renameObject(Scene& scene, const Schema& schema, ObjectId id, const Value& name);

/// Inserts `objects`, which must be complete subtrees whose roots have the world as their parent.
void insertObjects(Scene& scene, const Schema& schema, std::vector<SceneObject> objects, Slot slot);

void moveObject(Scene& scene, const Schema& schema, ObjectId id, Slot slot);

/// Removes an object and all its descendants. References to them are left unchanged.
void removeObject(Scene& scene, ObjectId id);

} // namespace shoal
