#pragma once

#include "fleet/instance.h"

namespace shoal::fleet {

/// Two agents that collide at a step.
struct Conflict {
    int agent = noAgent;
    int other = noAgent;
    int step = 0;
    /// Where `agent` is at that step.
    Vertex vertex = noVertex;
    /// For a swap, where `agent` comes from and `other` goes to. Otherwise it is noVertex.
    Vertex from = noVertex;
};

/// Holds at most one path for each agent, and knows who is at each vertex and when.
class PathTable {
public:
    struct Visit {
        int step = forever;
        int agent = noAgent;
    };

    PathTable(int vertices, int agents) : m_visits(vertices), m_parked(vertices), m_paths(agents) {}

    /// Replaces an agent's path, and returns the one that it had. An empty path stands for none.
    Path replace(int agent, Path path);
    const Path& pathOf(int agent) const { return m_paths[agent]; }
    const std::vector<Path>& paths() const { return m_paths; }

    /// Returns the visits in the order of their steps, without that of `parkedAt`.
    std::span<const Visit> visitsOf(Vertex vertex) const { return m_visits[vertex]; }
    /// Returns the agent that stays at the vertex for good, and from which step.
    Visit parkedAt(Vertex vertex) const { return m_parked[vertex]; }

    /// Calls `hit(other, isSwap)` for each agent that a move collides with, if it ends at `step`.
    template <class Hit>
    void forEachCollision(Vertex from, Vertex to, int step, Hit hit) const {
        const std::vector<Visit>& visits = m_visits[to];
        for (auto visit = std::ranges::lower_bound(visits, step - 1, {}, &Visit::step);
             visit != visits.end() && visit->step <= step; ++visit) {
            if (visit->step == step) {
                hit(visit->agent, false);
            } else if (from != to && m_paths[visit->agent][step] == from) {
                hit(visit->agent, true);
            }
        }
        if (m_parked[to].step <= step) {
            hit(m_parked[to].agent, false);
        }
    }

    /// Returns each conflict between the paths of these agents once. With an agent that has
    /// arrived, that agent is the `other`.
    std::vector<Conflict> conflictsOf(std::span<const int> agents) const;

private:
    std::vector<std::vector<Visit>> m_visits;
    std::vector<Visit> m_parked;
    std::vector<Path> m_paths;
};

} // namespace shoal::fleet
