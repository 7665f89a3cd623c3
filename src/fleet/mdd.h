#pragma once

#include "fleet/constraints.h"
#include "fleet/effort.h"

namespace shoal::fleet {

/// A multi-valued decision diagram: all of an agent's paths that are at its goal at step `cost`.
/// Its level t holds the vertices at which such a path can be at step t.
class Mdd {
public:
    struct Node {
        Vertex vertex = noVertex;
        /// The first `count` entries are positions in the next level.
        std::array<int, 5> successors{};
        int count = 0;

        std::span<const int> next() const { return {successors.data(), std::size_t(count)}; }
    };

    /// At least one such path must keep the constraints.
    Mdd(const Graph& graph, const Agent& agent, const Constraints& constraints, int cost,
        Effort& effort);

    int cost() const { return int(m_levels.size()) - 1; }
    /// After its arrival the agent stays at its goal.
    std::span<const Node> level(int step) const { return m_levels[std::min(step, cost())]; }
    bool isForcedAt(int step) const { return level(step).size() == 1; }
    std::size_t bytes() const { return m_bytes; }

private:
    std::vector<std::vector<Node>> m_levels;
    std::size_t m_bytes = 0;
};

/// What follows from pairing every path of one diagram with every path of another.
struct Dependence {
    /// Whether all pairs collide, so that one of the agents must take longer.
    bool isCertain = false;
    /// If they all collide before either agent has arrived, two sets of constraints. Each set rules
    /// out all paths of its diagram, and every plan keeps one of the sets. This is mutex
    /// propagation (Zhang and others, 2020), which settles a crossing in open space with one split.
    std::array<std::vector<Constraint>, 2> branches;
};

Dependence dependenceOf(const std::array<const Mdd*, 2>& diagrams, std::array<int, 2> agents,
                        Effort& effort);

} // namespace shoal::fleet
