#pragma once

#include "figures/fleet_marks.h"
#include "objects/maze/maze_detail.h"

namespace shoal {

/// Paints a frame's boids and walking agents over a maze, as they are seen from above it, and the
/// fleets that follow the maze. The options apply to the fleet `chosen`.
void paintAgents(QPainter& painter, const Frame& frame, const MazeDetail& search,
                 const MazeView& view, const FleetDetail* chosen = nullptr,
                 const FleetViewOptions& options = {});

} // namespace shoal
