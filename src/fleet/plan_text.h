#pragma once

#include "fleet/plan.h"

#include <string>
#include <string_view>

namespace shoal {

/// Reads a plan that has a line for each step, `0:(x,y),(x,y),`, or a line for each agent,
/// `Agent 0: (row,column)->(row,column)->`. Other lines are ignored. Throws an Error that gives the
/// line.
std::vector<FleetPath> readPlan(std::string_view text);

/// Writes a plan with a line for each step.
std::string writePlan(std::span<const FleetPath> paths);

} // namespace shoal
