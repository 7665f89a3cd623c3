#include "fleet/mdd.h"

namespace shoal::fleet {
namespace {

/// For each pair of nodes of one level, whether two paths reach them without a collision.
using Pairs = std::vector<std::uint8_t>;

Pairs pairsAfterStep(const Mdd& first, const Mdd& second, int step, const Pairs& before) {
    const auto fromFirst = first.level(step - 1);
    const auto fromSecond = second.level(step - 1);
    const auto toFirst = first.level(step);
    const auto toSecond = second.level(step);
    Pairs after(toFirst.size() * toSecond.size());
    for (std::size_t pair = 0; pair < before.size(); ++pair) {
        if (!before[pair]) {
            continue;
        }
        const Mdd::Node& a = fromFirst[pair / fromSecond.size()];
        const Mdd::Node& b = fromSecond[pair % fromSecond.size()];
        for (const int i : a.next()) {
            for (const int k : b.next()) {
                if (toFirst[i].vertex != toSecond[k].vertex &&
                    (toFirst[i].vertex != b.vertex || toSecond[k].vertex != a.vertex)) {
                    after[i * toSecond.size() + k] = 1;
                }
            }
        }
    }
    return after;
}

} // namespace

Mdd::Mdd(const Graph& graph, const Agent& agent, const Constraints& constraints, int cost,
         Effort& effort)
    : m_levels(cost + 1) {
    std::vector<std::vector<Vertex>> reached(cost + 1);
    reached[0] = {agent.start};
    std::size_t total = 0;
    for (int step = 1; step <= cost; ++step) {
        std::vector<Vertex>& level = reached[step];
        for (const Vertex from : reached[step - 1]) {
            std::ranges::copy_if(graph.moves(from), std::back_inserter(level), [&](Vertex to) {
                return step + agent.distances[to] <= cost && constraints.allows(from, to, step);
            });
        }
        std::ranges::sort(level);
        level.erase(std::ranges::unique(level).begin(), level.end());
        effort.spend(std::ssize(level));
        effort.requireMemory((total += level.size()) * sizeof(Node));
    }
    m_levels[cost] = {{agent.goal, {0}, 1}};
    for (int step = cost - 1; step >= 0; --step) {
        const std::vector<Node>& later = m_levels[step + 1];
        for (const Vertex from : reached[step]) {
            Node node{from};
            for (const Vertex to : graph.moves(from)) {
                if (const auto found = std::ranges::lower_bound(later, to, {}, &Node::vertex);
                    found != later.end() && found->vertex == to &&
                    constraints.allows(from, to, step + 1)) {
                    node.successors[node.count++] = int(found - later.begin());
                }
            }
            if (node.count > 0) {
                m_levels[step].push_back(node);
            }
        }
        m_bytes += 2 * sizeof(std::vector<Node>) + m_levels[step].capacity() * sizeof(Node);
    }
}

Dependence dependenceOf(const std::array<const Mdd*, 2>& diagrams, std::array<int, 2> agents,
                        Effort& effort) {
    constexpr int pairsPerStep = 8;
    const auto [first, second] = diagrams;
    Dependence result;
    Pairs pairs{1};
    for (int step = 1; step <= std::max(first->cost(), second->cost()); ++step) {
        const std::size_t columns = second->level(step).size();
        effort.spend(1 + std::int64_t(first->level(step).size() * columns) / pairsPerStep);
        effort.requireMemory(first->level(step).size() * columns);
        pairs = pairsAfterStep(*first, *second, step, pairs);
        std::array hasPartner{Pairs(first->level(step).size()), Pairs(columns)};
        for (std::size_t row = 0; row < hasPartner[0].size(); ++row) {
            for (std::size_t column = 0; column < columns; ++column) {
                hasPartner[0][row] |= pairs[row * columns + column];
                hasPartner[1][column] |= pairs[row * columns + column];
            }
        }
        const bool bothWalk = step <= std::min(first->cost(), second->cost());
        for (std::size_t side = 0; side < 2 && bothWalk; ++side) {
            for (std::size_t i = 0; i < hasPartner[side].size(); ++i) {
                if (!hasPartner[side][i]) {
                    result.branches[side].push_back({Constraint::Kind::Avoid, agents[side],
                                                     diagrams[side]->level(step)[i].vertex, step,
                                                     step});
                }
            }
        }
        if (std::ranges::count(hasPartner[0], 1) == 0) {
            result.isCertain = true;
            return bothWalk ? result : Dependence{.isCertain = true};
        }
    }
    return {};
}

} // namespace shoal::fleet
