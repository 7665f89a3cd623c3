#pragma once

#include "figures/maze_view.h"
#include "objects/maze/maze_detail.h"

#include <QPainter>

/// Annotations that are drawn over a maze's cells to show how an algorithm works.

namespace shoal {

/// Cells of at least this size can show a sign or a number.
inline constexpr double signPixels = 14;

/// For JPS and Theta*, whose parents are distant, draws a line from each cell to its parent, and
/// the latest step's scans or lines of sight.
void paintLinks(QPainter& painter, const QRect& visible, const MazeView& view,
                const MazeDetail& search);

/// Draws a sign for the outcome on each cell that the latest step looked at.
void paintOutcomes(QPainter& painter, const MazeView& view, const MazeDetail& search);

/// Draws the best path found so far to a cell.
void paintPathTo(QPainter& painter, const MazeView& view, const MazeDetail& search, Cell cell);

/// Draws a wide agent's footprint at the start and the goal, and marks the cell that replaces an
/// unreachable goal.
void paintAgent(QPainter& painter, const MazeView& view, const MazeDetail& search);

/// Draws a diamond on each landmark of the search's heuristic or of its overlay.
void paintLandmarks(QPainter& painter, const MazeView& view, const MazeDetail& search);

/// Frames the cell that a list of expansions took wrongly in red, and a right one in green.
void paintMistake(QPainter& painter, const MazeView& view, const MazeDetail& search);

/// Draws a flow field or a clearance map in place of the cells.
void paintOverlay(QPainter& painter, const QRect& visible, const MazeView& view,
                  const MazeOverlay& overlay);

} // namespace shoal
