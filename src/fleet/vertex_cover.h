#pragma once

#include <span>

namespace shoal::fleet {

/// Two agents, and how much longer their paths must become between them to avoid each other.
struct WeightedPair {
    int agent = 0;
    int other = 0;
    int weight = 0;
};

/// Returns a lower bound on the sum of the delays that give each pair its weight. It is the exact
/// minimum (the edge-weighted vertex cover), unless that takes long to find.
int leastTotalDelay(std::span<const WeightedPair> pairs);

} // namespace shoal::fleet
