#include "fleet/timed_search.h"

namespace shoal::fleet {

void TimedSearch::offer(const SearchNodes::Node& node, int f, int h) {
    constexpr int looksPerStep = 32;
    m_effort.spend(1 + m_nodes.offer(node, f, h) / looksPerStep);
    m_effort.requireMemory(m_nodes.bytes());
}

/// A node's label is its step, but all steps beyond the constraints share one label, which makes
/// the search finite. The label's lowest bit marks a wait at the goal, which is not an arrival.
Path TimedSearch::find(const Agent& agent, const Constraints& constraints, const PathTable& others,
                       int leastCost) {
    const int earliest = constraints.earliestArrival(agent.goal);
    const int floor = std::max(earliest, leastCost);
    const int horizon = std::max(constraints.horizon() + 1, floor);
    m_nodes.clear();
    offer({.vertex = agent.start}, floor, 0);
    for (int index = m_nodes.pop(); index != SearchNodes::none; index = m_nodes.pop()) {
        const SearchNodes::Node node = m_nodes[index];
        if (node.vertex == agent.goal && node.label % 2 == 0 && node.step >= earliest) {
            return m_nodes.pathTo(index);
        }
        const int step = node.step + 1;
        for (const Vertex next : m_graph.moves(node.vertex)) {
            const int h = agent.distances[next];
            const int f = std::max(step + h, floor);
            if (f > constraints.latestArrival() || !constraints.allows(node.vertex, next, step)) {
                continue;
            }
            int collisions = node.collisions;
            others.forEachCollision(node.vertex, next, step, [&](int, bool) { ++collisions; });
            const bool waitsAtGoal = next == agent.goal && next == node.vertex;
            offer({next, 2 * std::min(step, horizon) + (waitsAtGoal ? 1 : 0), step, index,
                   collisions},
                  f, h);
        }
    }
    return {};
}

int TimedSearch::earliestVisit(Vertex start, Vertex target, Vertex barred,
                               std::span<const int> distances, const Constraints& constraints,
                               int limit) {
    m_nodes.clear();
    offer({.vertex = start}, 0, 0);
    for (int index = m_nodes.pop(); index != SearchNodes::none; index = m_nodes.pop()) {
        const SearchNodes::Node node = m_nodes[index];
        if (node.vertex == target) {
            return node.step;
        }
        const int step = node.step + 1;
        for (const Vertex next : m_graph.moves(node.vertex)) {
            if (const int f = step + distances[next]; f < limit &&
                                                      (next != target || node.vertex != barred) &&
                                                      constraints.allows(node.vertex, next, step)) {
                offer({next, std::min(step, constraints.horizon() + 1), step, index}, f,
                      distances[next]);
            }
        }
    }
    return limit;
}

} // namespace shoal::fleet
