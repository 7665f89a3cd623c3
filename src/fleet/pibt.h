#pragma once

#include "fleet/instance.h"

namespace shoal::fleet {

/// The vertex of every agent at one step.
using Configuration = std::vector<Vertex>;

/// Priority inheritance with backtracking (Okumura and others, 2022), which chooses one step for
/// all agents. Two agents that meet in a corridor back out of it together, so that they can pass
/// (Okumura, 2023).
class Pibt {
public:
    Pibt(const Instance& instance, Random& random);

    /// Fills in the entries of `next` that are noVertex, and returns whether the result is free of
    /// collisions. Agents choose in `order`.
    bool step(const Configuration& now, std::span<const int> order, Configuration& next);

private:
    bool reserveGivenMoves();
    bool move(int agent);
    /// Returns the agent that `agent` must draw after it to let it pass, or noAgent.
    int partnerToPass(int agent, Vertex wanted) const;
    bool mustPass(int pusher, int pushed, Vertex behind, Vertex ahead) const;
    bool leadsToJunction(Vertex behind, Vertex ahead) const;
    /// Returns how many ways lead on from `ahead`, and one of them.
    std::pair<int, Vertex> waysOn(Vertex behind, Vertex ahead) const;

    const Instance& m_instance;
    Random& m_random;
    std::span<const Vertex> m_now;
    std::span<Vertex> m_next;
    /// The agent at each vertex, now and after the step.
    std::vector<int> m_occupants;
    std::vector<int> m_reservations;
};

} // namespace shoal::fleet
