#pragma once

#include "core/paths.h"
#include "fleet/plan.h"
#include "formats/moving_ai_scenario.h"
#include "search/search.h"

namespace shoal {

/// The queries of a Moving AI .scen file, and the map that they were made for.
struct Scenario {
    FilePath mapPath;
    Grid grid;
    std::vector<Query> queries;
};

/// Reads a .scen file and its map. The map is looked for beside it, at any depth under `mapsFolder`
/// if that is given, and where Moving AI's own folders have it. Throws Error if the map is missing,
/// or is not of the size that the queries state.
Scenario loadScenario(const FilePath& path, const FilePath& mapsFolder = {});

/// Returns the first `count` queries of a .scen file as agents on a grid, or all of them. Throws
/// Error if there are too few, if they were made for a grid of another size, or if no plan can have
/// their ends.
std::vector<FleetAgent> readFleetAgents(const FilePath& path, std::optional<int> count,
                                        const Grid& grid);

struct QueryAnswer {
    std::optional<double> length;
    std::int64_t expanded = 0;
    double microseconds = 0;
    /// Whether the start or the goal is in a wall, or has no room for the agent. Such a query
    /// belongs in no statistic.
    bool isSkipped = false;
    /// Whether the length differs from the published one. It is false for a skipped query.
    bool differs = false;
};

QueryAnswer answerQuery(Search& search, const Query& query);

} // namespace shoal
