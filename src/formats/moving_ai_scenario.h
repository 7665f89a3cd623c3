#pragma once

#include "search/grid.h"

#include <optional>
#include <string_view>

namespace shoal {

/// One line of a Moving AI .scen file.
struct Query {
    int line = 0;
    /// The width and height of the map that the query was made for.
    Cell mapSize;
    Cell start;
    Cell goal;
    double published = 0;
    std::string map;

    /// Returns whether a path's length agrees with the published one. Pass nothing if there is no
    /// path. Published lengths may have as few as two decimals, and are 0 where there is no path.
    bool matches(std::optional<double> length) const;
};

/// Parses the text of a Moving AI .scen file. Throws an Error that gives the line.
std::vector<Query> readMovingAiScenario(std::string_view text);

} // namespace shoal
