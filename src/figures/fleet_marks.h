#pragma once

#include "figures/maze_view.h"
#include "objects/fleet/fleet_detail.h"

#include <QPainter>

/// Draws a fleet over its maze, and puts its results into words.
namespace shoal {

struct FleetViewOptions {
    /// Which of the fleet's courses to show.
    std::size_t course = 0;
    /// Whether to mark the starts of a small fleet, so that they can be dragged.
    bool marksStarts = false;
    /// An expansion of CBS to show in place of the walk.
    const CbsExpansion* expansion = nullptr;
};

/// Draws the agents as discs and their goals as frames, the selected agent's path and waits, and
/// the faults of an opened plan.
void paintFleet(QPainter& painter, const MazeView& view, const FleetDetail& fleet,
                const FleetViewOptions& options);

/// Returns the solver's name, or says that the plan was opened.
QString titleOf(const FleetCourse& course);
/// Returns the cost, the lower bound and the makespan in words, or that there is no plan.
QString resultOf(const FleetCourse& course);
/// Returns the number of steps in which an agent stands still before its last arrival.
int waitsOf(const FleetPath& path);

} // namespace shoal
