#pragma once

#include <cstddef>
#include <functional>

namespace shoal {

/// Calls `body(begin, end)` on ranges that together cover [0, count), perhaps on several threads.
/// Up to `grain` items run as one range on the calling thread. An exception reaches the caller.
void parallelFor(std::size_t count, std::size_t grain,
                 const std::function<void(std::size_t begin, std::size_t end)>& body);

/// Runs `work` so that its parallel loops use `threads` threads, even if there are fewer cores. 0
/// keeps the caller's setting, which by default is one thread per core. Work on other threads of
/// the process is not affected.
void withThreads(int threads, const std::function<void()>& work);

/// Returns how many threads a parallel loop may use if it is started from the calling thread.
int threadCount();

} // namespace shoal
