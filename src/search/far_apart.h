#pragma once

#include "search/grid.h"

#include <optional>

namespace shoal {

struct Endpoints {
    Cell start;
    Cell goal;

    bool operator==(const Endpoints&) const = default;
};

/// Returns two cells at opposite ends of the grid's largest open area, with the start on the left.
/// They are connected under every diagonal rule. Returns nothing if the grid has no open cell.
std::optional<Endpoints> farApartCells(const Grid& grid);

} // namespace shoal
