#pragma once

#include "viewport/drag.h"
#include "viewport/tool.h"

namespace shoal {

/// Returns the object whose goal marker (`Picture::goal`) is under a pixel.
std::optional<ObjectId> goalAt(const Frame& frame, const Camera& camera, Vec2 pixel);

/// Turns the mouse into a goal's new position.
using GoalPlacer = std::function<Vec3(const Pointer&, const Frame&)>;

/// Sets an object's `goal` key to wherever `placer` says.
std::unique_ptr<Drag> dragGoal(const ToolContext& context, ObjectId object, GoalPlacer placer);

/// Moves an object's goal marker parallel to the screen, within the world's bounds. The object must
/// have a marker in the frame on show.
std::unique_ptr<Drag> dragGoalMarker(const ToolContext& context, ObjectId object,
                                     const Pointer& press);

} // namespace shoal
