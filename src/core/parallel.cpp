#include "core/parallel.h"

#include "core/limits.h"

#include <tbb/blocked_range.h>
#include <tbb/global_control.h>
#include <tbb/info.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <optional>

namespace shoal {

void parallelFor(std::size_t count, std::size_t grain,
                 const std::function<void(std::size_t begin, std::size_t end)>& body) {
    if (count <= grain) {
        body(0, count);
        return;
    }
    using Range = tbb::blocked_range<std::size_t>;
    tbb::parallel_for(Range(0, count, grain),
                      [&](const Range& range) { body(range.begin(), range.end()); });
}

void withThreads(int threads, const std::function<void()>& work) {
    if (threads == 0) {
        work();
        return;
    }
    // An arena limits only the work inside it. To go beyond the number of cores, oneTBB's limit for
    // the whole process must be raised too. It obeys the lowest limit that anyone has set, so Shoal
    // always sets the same high one, which cannot slow anybody down.
    std::optional<tbb::global_control> raisedLimit;
    if (threads > tbb::info::default_concurrency()) {
        raisedLimit.emplace(tbb::global_control::max_allowed_parallelism, limits::threads);
    }
    tbb::task_arena(threads).execute(work);
}

int threadCount() {
    return tbb::this_task_arena::max_concurrency();
}

} // namespace shoal
