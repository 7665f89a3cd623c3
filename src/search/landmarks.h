#pragma once

#include "search/metric.h"

#include <span>

namespace shoal {

/// The landmark heuristic (Goldberg and Harrelson, 2005). It knows the exact cost between every
/// cell and a few far-apart cells, and bounds the cost between any two cells by the triangle
/// inequality. The bound is consistent.
class Landmarks {
public:
    /// Only the diagonal rule and the costs of `settings` are used. The landmarks lie in the grid's
    /// largest open area. A large grid gets fewer of them, so that the tables fit into 512 MiB.
    Landmarks(const Grid& grid, const SearchSettings& settings);

    std::span<const Cell> cells() const { return m_cells; }
    std::size_t bytes() const { return m_table.size() * sizeof(double); }

    /// Returns a lower bound on the cost between two cells of the grid.
    Cost bound(Cell from, Cell to) const;

private:
    std::vector<Cell> m_cells;
    int m_width;
    /// Whether a path costs the same in both directions, as it does on uniform terrain.
    bool m_isSymmetric;
    std::size_t m_columns;
    /// A row for each cell. It holds the cost to each landmark and, unless that is the same, the
    /// negated cost from it.
    std::vector<double> m_table;
};

/// Returns the settings with their `landmarks` made for this ground, if they use that heuristic.
SearchSettings withLandmarks(SearchSettings settings, const Grid& ground);

} // namespace shoal
