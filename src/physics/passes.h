#pragma once

#include "core/parallel.h"

/// Parallel loops for passes that do little work on each of many bodies or pairs.
namespace shoal {

/// A list of up to this many items stays on one thread, because moving it between the cores' caches
/// would take longer than the work.
inline constexpr std::size_t longestOnOneThread = 32'768;

/// Returns how many items one thread takes at a time.
inline std::size_t passBlockSize(std::size_t count) {
    return count <= longestOnOneThread ? longestOnOneThread : 4096;
}

/// Calls `body(begin, end)` on ranges that cover `count` items.
template <class Body>
void runPass(std::size_t count, const Body& body) {
    parallelFor(count, passBlockSize(count), std::cref(body));
}

/// Does the same, and returns the results in order.
template <class Map>
auto mapPass(std::size_t count, const Map& map) {
    return mapBlocks(count, passBlockSize(count), map);
}

/// Does the same for the pairs among so many bodies. If the bodies are shared among the threads,
/// even a few pairs are worth sharing, since each pair has to fetch its bodies from memory.
template <class Map>
auto mapPairPass(std::size_t pairCount, std::size_t bodyCount, const Map& map) {
    constexpr std::size_t pairsPerBlock = 1024;
    const bool isShared = std::max(pairCount, bodyCount) > longestOnOneThread;
    return mapBlocks(pairCount, isShared ? pairsPerBlock : longestOnOneThread, map);
}

} // namespace shoal
