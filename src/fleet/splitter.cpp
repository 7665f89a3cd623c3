#include "fleet/splitter.h"

namespace shoal::fleet {

Split plainSplit(const Conflict& conflict) {
    using Kind = Constraint::Kind;
    const auto [agent, other, step, vertex, from] = conflict;
    Split split;
    split.branches[0] = {
        {from == noVertex ? Kind::Avoid : Kind::AvoidMove, agent, vertex, step, step, from}};
    split.branches[1] = {from == noVertex
                             ? Constraint{Kind::Avoid, other, vertex, step, step}
                             : Constraint{Kind::AvoidMove, other, from, step, step, vertex}};
    return split;
}

Split targetSplit(const Conflict& conflict) {
    using Kind = Constraint::Kind;
    Split split{Split::Reasoning::Target};
    split.branches[0] = {{Kind::ArriveAfter, conflict.other, conflict.vertex, conflict.step}};
    split.branches[1] = {{Kind::ArriveBy, conflict.other, conflict.vertex, conflict.step}};
    return split;
}

/// A corridor ends at a start or a goal of either agent.
bool CorridorSplitter::isInside(Vertex vertex, const Conflict& conflict) const {
    return vertex != noVertex && m_instance.graph.neighbours(vertex).size() == 2 &&
           std::ranges::none_of(std::array{conflict.agent, conflict.other}, [&](int agent) {
               return m_instance.agents[agent].start == vertex ||
                      m_instance.agents[agent].goal == vertex;
           });
}

Vertex CorridorSplitter::corridorVertexOf(const Conflict& conflict) const {
    return isInside(conflict.vertex, conflict) ? conflict.vertex
           : isInside(conflict.from, conflict) ? conflict.from
                                               : noVertex;
}

const std::vector<int>& CorridorSplitter::distancesTo(Vertex vertex) {
    constexpr std::size_t mostEntries = 16'000'000;
    if (!m_distances.contains(vertex)) {
        if (m_distances.size() * std::size_t(m_instance.graph.size()) > mostEntries) {
            m_distances.clear();
        }
        m_distances[vertex] = m_instance.graph.distancesTo(vertex);
    }
    return m_distances[vertex];
}

std::optional<Split> CorridorSplitter::split(const Conflict& conflict, const PathTable& table,
                                             const std::array<Constraints, 2>& constraints) {
    const Vertex middle = corridorVertexOf(conflict);
    if (middle == noVertex) {
        return std::nullopt;
    }
    // The corridor's two ends, and the vertex inside that is next to each.
    std::array<Vertex, 2> ends{};
    std::array<Vertex, 2> inner{middle, middle};
    int length = 0;
    for (std::size_t side = 0; side < 2; ++side) {
        ends[side] = m_instance.graph.neighbours(middle)[side];
        for (++length; isInside(ends[side], conflict); ++length) {
            const std::span<const Vertex> ways = m_instance.graph.neighbours(ends[side]);
            inner[side] = std::exchange(ends[side], ways[ways[0] == inner[side] ? 1 : 0]);
        }
    }
    const std::array agents{conflict.agent, conflict.other};
    const auto firstVisit = [&](std::size_t side, Vertex vertex) {
        const Path& path = table.pathOf(agents[side]);
        return int(std::ranges::find(path, vertex) - path.begin());
    };
    if (firstVisit(0, ends[0]) < firstVisit(0, ends[1])) {
        std::swap(ends[0], ends[1]);
        std::swap(inner[0], inner[1]);
    }
    if (ends[0] == ends[1] || firstVisit(1, ends[1]) < firstVisit(1, ends[0])) {
        return std::nullopt;
    }

    const auto earliest = [&](std::size_t side, Vertex barred, int limit) {
        return m_search.earliestVisit(m_instance.agents[agents[side]].start, ends[side], barred,
                                      distancesTo(ends[side]), constraints[side], limit);
    };
    Split split{Split::Reasoning::Corridor};
    for (std::size_t side = 0; side < 2; ++side) {
        const std::size_t other = 1 - side;
        const int afterOther =
            earliest(other, noVertex, firstVisit(other, ends[other])) + length + 1;
        const Constraint wait{Constraint::Kind::Avoid, agents[side], ends[side], 0,
                              earliest(side, inner[side], afterOther) - 1};
        if (!wait.isBrokenBy(agents[side], table.pathOf(agents[side]))) {
            return std::nullopt;
        }
        split.branches[side] = {wait};
    }
    return split;
}

} // namespace shoal::fleet
