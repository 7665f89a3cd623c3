#include "fleet/interval_search.h"

namespace shoal::fleet {

/// A node's label is the number of visits that its vertex has had before the node's interval.
Path IntervalSearch::find(const Agent& agent, const PathTable& others, int maxCost) {
    const auto visitAfter = [&](Vertex vertex, int interval) {
        const auto visits = others.visitsOf(vertex);
        return interval < std::ssize(visits) ? visits[interval] : others.parkedAt(vertex);
    };
    const auto goalVisits = others.visitsOf(agent.goal);
    const int goalIsFree = goalVisits.empty() ? 0 : goalVisits.back().step + 1;
    const auto offer = [&](Vertex vertex, int interval, int step, int parent) {
        const int h = agent.distances[vertex];
        if (const int f = std::max(step + h, goalIsFree); f <= maxCost) {
            m_nodes.offer({vertex, interval, step, parent}, f, h);
        }
    };

    m_nodes.clear();
    offer(agent.start, 0, 0, SearchNodes::none);
    for (int index = m_nodes.pop(); index != SearchNodes::none; index = m_nodes.pop()) {
        m_effort.spend(1);
        m_effort.requireMemory(m_nodes.bytes());
        const SearchNodes::Node node = m_nodes[index];
        if (node.vertex == agent.goal && node.step >= goalIsFree) {
            return m_nodes.pathTo(index);
        }
        const PathTable::Visit successor = visitAfter(node.vertex, node.label);
        for (const Vertex next : m_graph.neighbours(node.vertex)) {
            const auto visits = others.visitsOf(next);
            for (auto interval = int(
                     std::ranges::upper_bound(visits, node.step + 1, {}, &PathTable::Visit::step) -
                     visits.begin());
                 interval <= std::ssize(visits); ++interval) {
                const PathTable::Visit leaver =
                    interval > 0 ? visits[interval - 1] : PathTable::Visit{-1};
                const int step = std::max(node.step, leaver.step) + 1;
                if (step > successor.step) {
                    break;
                }
                const bool swaps = step == successor.step && leaver.step == step - 1 &&
                                   leaver.agent == successor.agent;
                if (!swaps && step < visitAfter(next, interval).step) {
                    offer(next, interval, step, index);
                }
            }
        }
    }
    return {};
}

} // namespace shoal::fleet
