#pragma once

#include "search/grid.h"

#include <optional>

namespace shoal {

struct Endpoints {
    Cell start;
    Cell goal;

    bool operator==(const Endpoints&) const = default;
};

/// The ends that a map file marks. It may mark both, one or neither.
struct MarkedEnds {
    std::optional<Cell> start;
    std::optional<Cell> goal;
};

/// Returns two cells at opposite ends of the grid's largest open area, with the start on the left.
/// They are connected under every diagonal rule. Returns nothing if the grid has no open cell.
std::optional<Endpoints> farApartCells(const Grid& grid);

/// Returns the middles of the gaps in a maze's outer wall, in reading order, if it has just two.
std::optional<Endpoints> borderGaps(const Grid& grid);

/// Completes the ends of a map. A missing end is the cell that is furthest from the other. If both
/// are missing, they are the two gaps in the border, or else cells that are far apart.
std::optional<Endpoints> chooseEnds(const Grid& grid, const MarkedEnds& marked);

} // namespace shoal
