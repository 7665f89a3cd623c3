#pragma once

#include "fleet/instance.h"

namespace shoal::fleet {

/// What a branch of conflict-based search demands of one agent.
struct Constraint {
    enum class Kind {
        /// The agent is not at `vertex` at any step from `first` to `last`.
        Avoid,
        /// The agent does not move from `from` to `vertex` in the step that ends at `first`.
        AvoidMove,
        /// The agent's last arrival at its goal, `vertex`, is after `first`.
        ArriveAfter,
        /// The agent's last arrival is at `first` or before, so from then on every other agent must
        /// avoid its goal, `vertex`.
        ArriveBy
    };

    Kind kind = Kind::Avoid;
    int agent = noAgent;
    Vertex vertex = noVertex;
    int first = 0;
    int last = 0;
    Vertex from = noVertex;

    bool affects(int someone) const { return someone == agent || kind == Kind::ArriveBy; }
    /// The constraint must affect the path's owner.
    bool isBrokenBy(int owner, const Path& path) const;
};

/// All the constraints on one agent.
class Constraints {
public:
    explicit Constraints(int agent) : m_agent(agent) {}

    /// Ignores a constraint that does not affect the agent.
    void add(const Constraint& constraint);

    /// Returns whether the agent may make a move, or wait, in the step that ends at `step`.
    bool allows(Vertex from, Vertex to, int step) const {
        return (m_filter >> (to & 63) & 1) == 0 || !isBanned(from, to, step);
    }
    /// Returns the first step from which the agent may stay at its goal.
    int earliestArrival(Vertex goal) const;
    int latestArrival() const { return m_latestArrival; }
    /// Returns the step after which the constraints no longer change.
    int horizon() const { return m_horizon; }

private:
    bool isBanned(Vertex from, Vertex to, int step) const;

    int m_agent;
    /// The constraints of the kinds Avoid and AvoidMove, in the order of their vertices.
    std::vector<Constraint> m_bans;
    /// A bit for each vertex of a ban, modulo 64.
    std::uint64_t m_filter = 0;
    int m_earliestArrival = 0;
    int m_latestArrival = forever - 1;
    int m_horizon = 0;
};

} // namespace shoal::fleet
