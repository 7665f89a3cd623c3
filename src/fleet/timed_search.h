#pragma once

#include "fleet/constraints.h"
#include "fleet/effort.h"
#include "fleet/path_table.h"
#include "fleet/search_nodes.h"

namespace shoal::fleet {

/// Space-time A*, the low level of conflict-based search.
class TimedSearch {
public:
    TimedSearch(const Graph& graph, Effort& effort)
        : m_graph(graph), m_effort(effort), m_nodes(graph.size()) {}

    /// Returns the agent's shortest path under the constraints, or an empty path. Among equals it
    /// prefers one with few collisions with `others`. `leastCost` must be no more than its cost.
    Path find(const Agent& agent, const Constraints& constraints, const PathTable& others,
              int leastCost);

    /// Returns the first step at which the agent can be at `target` without coming from `barred`,
    /// or `limit` if that is sooner. `distances` are those to the target.
    int earliestVisit(Vertex start, Vertex target, Vertex barred, std::span<const int> distances,
                      const Constraints& constraints, int limit);

private:
    /// Adds a node, and counts the work.
    void offer(const SearchNodes::Node& node, int f, int h);

    const Graph& m_graph;
    Effort& m_effort;
    SearchNodes m_nodes;
};

} // namespace shoal::fleet
