#pragma once

#include "navigation/goal_field.h"
#include "objects/flock/roadmap_settings.h"
#include "sim/behaviour.h"

namespace shoal {

/// Draws the overlays that the settings enable. `box` is the region that contains the nodes.
void describeOverlays(const std::shared_ptr<const GoalField>& field, const Box& box,
                      const RoadmapSettings& settings, const Context& context, Picture& picture);

/// Returns the nodes, the edges and the distances to the goal, for `shoal-cli inspect`.
Value inspectGraph(const GoalField& field);

} // namespace shoal
