#pragma once

#include "search/flow_field.h"

namespace shoal {

/// Compares a search's weighted heuristic with the true cost from each cell to one goal.
class Overestimates {
public:
    Overestimates(const Grid& grid, Cell goal, const SearchSettings& settings,
                  const Progress& progress = {});

    /// Returns by how much h exceeds the true cost at a cell of the grid, which is 0 where it does
    /// not. Returns nothing for a cell that has no path.
    std::optional<double> excessAt(Cell cell) const;
    double greatestExcess() const { return m_greatest; }

    /// Returns a warning that names the worst cell, or an empty string if h never overestimates.
    std::string warning() const;

private:
    int m_width;
    /// This is negative for a cell that has no path.
    std::vector<float> m_excesses;
    std::int64_t m_count = 0;
    double m_greatest = 0;
    Cell m_worst;
    double m_costOfWorst = 0;
};

} // namespace shoal
