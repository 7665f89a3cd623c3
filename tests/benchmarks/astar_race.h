#pragma once

#include "benchmarks/search_workloads.h"

namespace shoal::bench {

/// Times Shoal's A* and Boost.Graph's on each workload and prints a table of ratios. Throws Error
/// if they disagree on a length.
void raceAStar(const std::vector<SearchWorkload>& workloads);

/// Races A* with landmarks against A* with the octile distance.
void raceLandmarks(const std::vector<SearchWorkload>& workloads);

} // namespace shoal::bench
