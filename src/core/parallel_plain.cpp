// Implements the parallel loops with std::thread for ThreadSanitizer, which cannot see oneTBB's
// locks.

#include "core/parallel.h"

#include <algorithm>
#include <future>
#include <utility>
#include <vector>

namespace shoal {
namespace {

thread_local int threadsWanted = 2;

} // namespace

void parallelFor(std::size_t count, std::size_t grain,
                 const std::function<void(std::size_t begin, std::size_t end)>& body) {
    const std::size_t parts = count <= grain ? 1 : std::min<std::size_t>(count, threadsWanted);
    std::vector<std::future<void>> others;
    for (std::size_t part = 1; part < parts; ++part) {
        others.push_back(
            std::async(std::launch::async, body, count * part / parts, count * (part + 1) / parts));
    }
    body(0, count / parts);
    for (std::future<void>& other : others) {
        other.get();
    }
}

void withThreads(int threads, const std::function<void()>& work) {
    const int before = std::exchange(threadsWanted, threads > 0 ? threads : threadsWanted);
    try {
        work();
    } catch (...) {
        threadsWanted = before;
        throw;
    }
    threadsWanted = before;
}

int threadCount() {
    return threadsWanted;
}

} // namespace shoal
