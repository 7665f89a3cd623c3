#pragma once

#include "viewport/drag.h"
#include "viewport/tool.h"

namespace shoal {

/// Returns the object whose goal marker is under a pixel.
std::optional<ObjectId> goalAt(const Frame& frame, const Camera& camera, Vec2 pixel);

/// Says where a pointer puts the key `goal` of one object.
struct GoalPlacer {
    ObjectId object;
    std::function<Vec3(const Pointer&, const Frame&)> placeFor;
};

/// Returns the point of the floor under the pointer, or in 2D that of the plane.
Vec3 floorUnder(const Pointer& pointer, const Frame& frame);

std::unique_ptr<Drag> dragGoals(const ToolContext& context, std::vector<GoalPlacer> placers);
/// Drags an object's goal by its marker: over the ground, or else parallel to the screen.
std::unique_ptr<Drag> dragGoalMarker(const ToolContext& context, ObjectId object,
                                     const Pointer& press);

} // namespace shoal
