#pragma once

#include "search/grid.h"

#include <optional>

namespace shoal {

struct Endpoints {
    Cell start;
    Cell goal;

    bool operator==(const Endpoints&) const = default;
};

/// Two cells at opposite ends of the grid's largest open area, connected under every diagonal
/// rule, with the start further left. Nothing if all is wall.
std::optional<Endpoints> farApartCells(const Grid& grid);

} // namespace shoal
