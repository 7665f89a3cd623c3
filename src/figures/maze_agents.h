#pragma once

#include "figures/maze_view.h"
#include "sim/frame.h"

class QPainter;

namespace shoal {

/// Paints a frame's boids and walking agents over a maze, as they are seen from above it.
void paintAgents(QPainter& painter, const Frame& frame, const CellImage& maze,
                 const MazeView& view);

} // namespace shoal
