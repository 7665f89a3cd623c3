#pragma once

#include <cstddef>
#include <functional>

namespace shoal {

/// Calls `body(begin, end)` on ranges that together cover [0, count), perhaps on several threads.
/// Up to `grain` items run as one range on the calling thread. An exception reaches the caller.
void parallelFor(std::size_t count, std::size_t grain,
                 const std::function<void(std::size_t begin, std::size_t end)>& body);

/// Runs `work` with its parallel loops on `threads` threads, even if there are fewer cores.
/// 0 means one a core.
void withThreads(int threads, const std::function<void()>& work);

} // namespace shoal
