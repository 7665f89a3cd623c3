#pragma once

#include "core/paths.h"
#include "formats/moving_ai_scenario.h"
#include "search/search.h"

namespace shoal {

/// The queries of a Moving AI .scen file, and the map that they were made for.
struct Scenario {
    FilePath mapPath;
    Grid grid;
    std::vector<Query> queries;
};

/// Reads a .scen file and its map, which is looked for by its base name in the same folder. Throws
/// Error if the map is missing, or is not of the size that the queries state.
Scenario loadScenario(const FilePath& path);

struct QueryAnswer {
    std::optional<double> length;
    std::int64_t expanded = 0;
    double microseconds = 0;
    /// Whether the length differs from the published one. It is false if the start or the goal is
    /// in a wall.
    bool differs = false;
};

QueryAnswer answerQuery(Search& search, const Query& query);

} // namespace shoal
