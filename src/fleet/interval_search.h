#pragma once

#include "fleet/effort.h"
#include "fleet/path_table.h"
#include "fleet/search_nodes.h"

namespace shoal::fleet {

/// Safe-interval path planning (Phillips and Likhachev, 2011): A* whose states are a vertex and one
/// of the intervals in which no other agent is there.
class IntervalSearch {
public:
    IntervalSearch(const Graph& graph, Effort& effort)
        : m_graph(graph), m_effort(effort), m_nodes(graph.size()) {}

    /// Returns the agent's shortest path that collides with none of `others`, or an empty path if
    /// none costs at most `maxCost`. The other paths must not collide with each other.
    Path find(const Agent& agent, const PathTable& others, int maxCost = forever - 1);

private:
    const Graph& m_graph;
    Effort& m_effort;
    SearchNodes m_nodes;
};

} // namespace shoal::fleet
