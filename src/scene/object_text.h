#pragma once

#include "core/error.h"
#include "scene/schema.h"

/// Between objects as a file nests them and the flat list of a Scene.
namespace shoal {

/// Reads a list of whole objects for `scene`, ready for `insertObjects`, with fresh ids. The
/// outermost have the world as their parent.
///
/// An object without a name is named after its type. One whose name is taken or cannot be used
/// gets another, and an entry in `problems`. Throws Error for an item that is no record.
std::vector<SceneObject> readObjects(const Value& list, Scene& scene, const Schema& schema,
                                     Problems& problems);

/// The list that nests `objects`, which are whole subtrees in a Scene's order.
Value writeObjects(std::span<const SceneObject> objects, const Schema& schema);

/// Why no object can have this name; empty if one can.
std::string whyNotAName(const Value& name);

} // namespace shoal
