#pragma once

#include "scene/value.h"

#include <cstdint>
#include <span>

namespace shoal {

/// Identifies an object across renames and moves while a scene is open. Ids are not saved in files.
enum class ObjectId : std::uint64_t {
    /// Stands for the world's keys, and is the parent of every top-level object.
    World = 0,
    /// Stands for the scene's description, such as its title and notes.
    Description = 1,
    FirstObject = 2,
};

inline constexpr std::string_view worldName = "world";

/// One object of a scene. Its keys are raw values that may not be valid.
struct SceneObject {
    ObjectId id = ObjectId::World;
    ObjectId parent = ObjectId::World;
    /// Empty if the file gave no type, or one that is not a string.
    std::string type;
    std::string name;
    /// All the object's other keys as they were written, including unknown and invalid ones.
    Value keys = Value::record();

    bool operator==(const SceneObject&) const = default;
};

/// A scene as the user wrote it, held as plain values. Copying is cheap, because copies share the
/// values.
struct Scene {
    /// The title, the notes and all other top-level keys of the file, including unknown ones.
    Value description = Value::record();
    Value world = Value::record();
    /// The objects in depth-first order: each group is directly followed by its descendants.
    std::vector<SceneObject> objects;
    /// The scripted events, sorted by frame.
    Value events = Value::list();
    /// The absolute folder that relative file names start from. It is empty if the scene was not
    /// loaded from a file.
    std::string folder;
    /// The lowest id that has never been used.
    ObjectId nextId = ObjectId::FirstObject;

    const SceneObject* find(ObjectId id) const;
    const SceneObject* find(std::string_view name) const;
    SceneObject* find(ObjectId id);

    /// Returns the keys of the world, the description or an object. The object must exist.
    const Value& keysOf(ObjectId id) const;
    Value& keysOf(ObjectId id);

    /// Returns an object and all its descendants, or an empty span if there is no such object.
    std::span<const SceneObject> subtree(ObjectId id) const;
    /// Returns the number of groups that enclose an object.
    int depthOf(ObjectId id) const;

    /// Returns a new, unused id.
    ObjectId takeId();

    /// Scenes are equal if they have the same contents and the same object ids.
    bool operator==(const Scene& other) const;
};

/// Returns the error text for an unknown object name, with a suggestion if a known name is similar.
std::string noSuchObject(const Scene& scene, std::string_view name);

} // namespace shoal
