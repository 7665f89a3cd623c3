#pragma once

#include "scene/event.h"

namespace shoal {

/// An object with an error stays in its scene, but takes no part in a run.
Problems checkObject(const Scene& scene, const Schema& schema, const SceneObject& object);

/// The same for an object, the world or the description.
Problems checkKeys(const Scene& scene, const Schema& schema, ObjectId id);

/// One key by itself, without the rules between keys.
Problems checkKey(const Scene& scene, const Schema& schema, ObjectId id, const std::string& key);

struct CheckedEvents {
    /// The scene's events, less those that a run must skip.
    Value usable;
    Problems problems;
    /// The objects that the events add, and those that they rename under their new names.
    std::vector<SceneObject> newcomers;
};

/// Plays the scene's events on a copy of it, without simulating.
CheckedEvents checkEvents(Scene scene, const Schema& schema);

/// Everything, in the order of the file's parts.
Problems checkScene(const Scene& scene, const Schema& schema);

} // namespace shoal
