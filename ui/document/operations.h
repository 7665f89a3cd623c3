#pragma once

#include "scene/edits.h"
#include "sim/catalog.h"

/// The scene edits behind the editor's commands. Each function throws Error to refuse.
namespace shoal {

using Objects = std::span<const ObjectId>;

/// Returns the objects in the scene's order, leaving out any whose ancestor is also among them.
std::vector<ObjectId> outermost(const Scene& scene, Objects objects);
/// Returns an object's transform in world coordinates, composed from its own and its groups' keys.
Placement placementOf(const Scene& scene, ObjectId id);

/// Sets a key, or resets it to its default if `value` is empty. Refuses a value that the key does
/// not accept, or that would make a valid object invalid. Setting the current value changes
/// nothing. Other keys change along with it where `Property::completeEdit` says so.
void setChecked(Scene& scene, const Schema& schema, ObjectId id, const KeyPath& path,
                const std::optional<Value>& value);

/// Returns the name of an object's icon, which is empty if its type is unknown.
std::string iconOf(const Catalog& catalog, const SceneObject& object);

bool isObjectHidden(const SceneObject& object);
void setObjectsHidden(Scene& scene, const Schema& schema, Objects objects, bool hidden);

/// Appends an object to the scene. If its name is taken, a number is added to it.
ObjectId insertObject(Scene& scene, const Schema& schema, const Value& object);

/// Deletes the objects, the references to them, and the scene's events that act on them.
void deleteObjects(Scene& scene, const Schema& schema, Objects objects);

/// Returns the objects as JSON, in the form that a scene file uses.
std::string copyObjects(const Scene& scene, const Schema& schema, Objects objects);
/// Returns JSON with every applicable key, including defaults, but without the children of groups.
/// With no objects, it returns the world's keys.
std::string copyAllValues(const Scene& scene, const Schema& schema, Objects objects);
/// Inserts the output of `copyObjects`, or a single JSON object. Names that are taken get a number.
void pasteObjects(Scene& scene, const Schema& schema, const std::string& text, Slot slot);
/// Returns the outermost copies.
std::vector<ObjectId> duplicateObjects(Scene& scene, const Schema& schema, Objects objects);

/// Moves objects to another place in the scene tree, keeping their transforms in the world.
void moveObjects(Scene& scene, const Schema& schema, Objects objects, Slot slot);
/// Moves the objects into a new group, which takes the first one's place in the tree and stands at
/// their centre.
void groupObjects(Scene& scene, const Schema& schema, Objects objects,
                  const std::string& name = {});
/// Replaces each of the objects that is a group by its children, which stay as they are in the
/// world. Returns those children.
std::vector<ObjectId> ungroupObjects(Scene& scene, const Schema& schema, Objects objects);

} // namespace shoal
