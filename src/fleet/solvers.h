#pragma once

#include "fleet/effort.h"
#include "fleet/instance.h"

/// The solvers. Each needs every goal to be reachable, and throws Exhausted at a limit.
namespace shoal::fleet {

/// One path for each agent, or nothing if it is proved that no plan exists.
using Solution = std::optional<std::vector<Path>>;

/// Lazy constraints addition search (Okumura, 2023): a depth-first search over configurations,
/// whose successors are made one at a time by PIBT.
Solution solveByLacam(const Instance& instance, Effort& effort, Random& random);

/// Conflict-based search (Sharon and others, 2015). It appends its first expansions to `record`.
Solution solveByCbs(const Instance& instance, const FleetSettings& settings, Effort& effort,
                    std::vector<CbsExpansion>& record);

/// Large-neighbourhood search (Li and others, 2021): replans a few agents at a time, and keeps what
/// costs no more. It returns at a limit, or when no plan can be better. Unless it `persists`, it
/// also returns after many rounds without gain.
std::vector<Path> improved(const Instance& instance, std::vector<Path> paths, bool persists,
                           Effort& effort, Random& random);

} // namespace shoal::fleet
