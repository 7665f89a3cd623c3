#pragma once

#include <string>

namespace shoal::bench {

/// Times the fleet solvers. `folder` holds Moving AI's MAPF maps and scenarios. If it is empty or
/// lacks them, maps of the same kind are generated.
void raceFleets(const std::string& folder);

} // namespace shoal::bench
