#pragma once

#include "core/progress.h"
#include "search/grid.h"
#include "search/metric.h"

#include <optional>

namespace shoal {

/// Stores, for every cell of a grid, the cost of the cheapest path to one goal and that path's
/// first step. It is computed by one Dijkstra search outwards from the goal, and takes 8 bytes per
/// cell.
class FlowField {
public:
    /// FromGoal gives the costs of the opposite journeys, which differ on weighted terrain.
    enum class Direction { ToGoal, FromGoal };

    /// Only the diagonal rule and the costs of `settings` are used. The field keeps no reference to
    /// the grid.
    FlowField(const Grid& grid, Cell goal, const SearchSettings& settings,
              const Progress& progress = {}, Direction direction = Direction::ToGoal);

    /// Returns the cost from a cell to the goal, or nothing if the cell is a wall or has no path.
    /// The cell must be inside the grid.
    std::optional<double> distanceAt(Cell cell) const;
    /// Returns the same in the search's fixed-point units.
    std::optional<Cost> costAt(Cell cell) const;
    /// Returns the first step from a cell of the grid towards the goal. It is (0, 0) at the goal
    /// and where there is no path.
    Cell stepAt(Cell cell) const;

    /// Returns the cost from the reachable cell that is furthest from the goal.
    double greatestDistance() const { return m_metric.toLength(m_greatest); }
    std::size_t bytes() const { return m_cells.size() * sizeof(Cost); }

private:
    Cost entryAt(Cell cell) const {
        return m_cells[std::size_t(cell.y + 1) * m_stride + cell.x + 1];
    }

    Metric m_metric;
    int m_stride;
    /// Each entry packs a cell's cost (high bits) with the move by which the search reached it.
    std::vector<Cost> m_cells;
    Cost m_greatest = 0;
};

} // namespace shoal
