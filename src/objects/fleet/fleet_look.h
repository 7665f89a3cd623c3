#pragma once

#include "navigation/maze_guide.h"
#include "objects/fleet/fleet_detail.h"

namespace shoal {

/// An agent's radius, in cells. Agents that follow each other round a corner do not touch.
inline constexpr double fleetAgentRadius = 0.35;

/// Returns the centre of an agent that is at a column and a row.
Vec3 agentCenterOn(const MazeCourse& maze, Vec2 place, int dimensions);

/// Draws the agents and their goals, the selected agent's path and waits, and this step's faults.
void describeFleet(const FleetDetail& fleet, const MazeCourse& maze, int dimensions,
                   Picture& picture);

} // namespace shoal
