#pragma once

#include "batch/sweep_plan.h"

namespace shoal {

/// Executes these runs in parallel on `jobs` threads, or on one per core if `jobs` is 0. Fewer run
/// at once if memory is short. `receive` gets each row as soon as it is ready. It is called from
/// any thread, but never concurrently, and may throw to stop the sweep.
void runSweep(const SweepPlan& plan, std::span<const std::int64_t> runs, int jobs,
              const std::function<void(const SweepRow&)>& receive, const Progress& progress);

} // namespace shoal
