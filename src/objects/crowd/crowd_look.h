#pragma once

#include "crowd/walker.h"
#include "sim/behaviour.h"

namespace shoal {

/// Draws the agents as upright figures, and makes them the picture's bodies.
void describeFigures(const CrowdState& crowd, const Context& context, Picture& picture);
/// Draws a trail on the floor behind each agent, going back to a frame.
void describeFootTrails(FrameIndex since, const CrowdState& crowd, const Context& context,
                        Picture& picture);
/// Draws a flag on a ring, which the user can drag.
void describeGoalFlag(const Vec3& goal, const WalkingRules& rules, const Context& context,
                      Picture& picture);
/// Draws the watched agent's route, its neighbours, and whom it follows and avoids.
void describeWatchedAgent(const CrowdState& crowd, const Context& context, Picture& picture);

} // namespace shoal
