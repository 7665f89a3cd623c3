#pragma once

#include "scene/event.h"

namespace shoal {

/// Validates one object. An object with an error stays in its scene, but is left out of runs.
///
/// For an object that `isRunning`, the names in its formulas and events are not looked up, because
/// the run may have removed those objects.
Problems checkObject(const Scene& scene, const Schema& schema, const SceneObject& object,
                     bool isRunning = false);

/// Reads an event that has no frame, such as a trigger's. If it would add an object whose name is
/// taken, that object is left to get a new name. Throws Error if it is malformed.
Event readUntimedEvent(const Value& record, const Scene& scene, const Schema& schema,
                       Problems& warnings);

/// Validates the keys of an object, the world or the description.
Problems checkKeys(const Scene& scene, const Schema& schema, ObjectId id);

/// Validates one key on its own, without the constraints between keys.
Problems checkKey(const Scene& scene, const Schema& schema, ObjectId id, const std::string& key);

struct CheckedEvents {
    /// The scene's events, without the invalid ones that a run must skip.
    Value usable;
    Problems problems;
    /// The objects that the events add, and the renamed objects under their new names.
    std::vector<SceneObject> addedObjects;
};

/// Validates the scene's events by applying them to a copy of it, without simulating.
CheckedEvents checkEvents(Scene scene, const Schema& schema);

/// Returns the scene's objects, and those that its triggers would add if each fired once.
std::vector<SceneObject> objectsAfterTriggers(Scene scene, const Schema& schema);

/// Validates the description, the world, the objects and the events, in that order.
Problems checkScene(const Scene& scene, const Schema& schema);

} // namespace shoal
