#pragma once

#include "formats/scenario.h"
#include "panels/workspace.h"

namespace shoal {

class MazePane;

/// Opens the Scenario dock with the queries of a scenario whose map has just been loaded.
using ShowScenario = std::function<void(const std::vector<Query>& queries)>;

/// Adds the Explain and Scenario docks.
ShowScenario registerMazeDocks(const Workspace& workspace, MazePane& maze);

} // namespace shoal
