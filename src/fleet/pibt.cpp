#include "fleet/pibt.h"

namespace shoal::fleet {

Pibt::Pibt(const Instance& instance, Random& random)
    : m_instance(instance), m_random(random), m_occupants(instance.graph.size(), noAgent),
      m_reservations(m_occupants) {}

bool Pibt::step(const Configuration& now, std::span<const int> order, Configuration& next) {
    m_now = now;
    m_next = next;
    for (int agent = 0; agent < m_instance.count(); ++agent) {
        m_occupants[now[agent]] = agent;
    }
    const bool isValid = reserveGivenMoves() && std::ranges::all_of(order, [this](int agent) {
                             return m_next[agent] != noVertex || move(agent);
                         });
    for (int agent = 0; agent < m_instance.count(); ++agent) {
        m_occupants[now[agent]] = noAgent;
        if (next[agent] != noVertex) {
            m_reservations[next[agent]] = noAgent;
        }
    }
    return isValid;
}

bool Pibt::reserveGivenMoves() {
    for (int agent = 0; agent < m_instance.count(); ++agent) {
        if (const Vertex to = m_next[agent]; to != noVertex) {
            const int there = m_occupants[to];
            if (std::exchange(m_reservations[to], agent) != noAgent ||
                (there != noAgent && there != agent && m_next[there] == m_now[agent])) {
                return false;
            }
        }
    }
    return true;
}

bool Pibt::move(int agent) {
    const Vertex here = m_now[agent];
    const std::span<const Vertex> moves = m_instance.graph.moves(here);
    const std::vector<int>& distances = m_instance.agents[agent].distances;
    // Each rank packs the distance, whether the vertex is taken, a random byte and the move's
    // index.
    std::array<std::uint64_t, 5> storage{};
    const std::span ranks(storage.data(), std::min(moves.size(), storage.size()));
    const std::uint64_t noise = m_random.bits();
    for (std::size_t i = 0; i < ranks.size(); ++i) {
        ranks[i] = std::uint64_t(distances[moves[i]]) << 17 |
                   std::uint64_t(m_occupants[moves[i]] != noAgent) << 16 |
                   (noise >> (8 * i) & 0xff) << 8 | i;
        for (std::size_t k = i; k > 0 && ranks[k] < ranks[k - 1]; --k) {
            std::swap(ranks[k], ranks[k - 1]);
        }
    }
    const int partner = partnerToPass(agent, moves[ranks.front() & 0xff]);
    if (partner != noAgent) {
        std::ranges::reverse(ranks);
    }

    for (const std::uint64_t rank : ranks) {
        const Vertex to = moves[rank & 0xff];
        const int there = to == here ? noAgent : m_occupants[to];
        if (m_reservations[to] != noAgent || (there != noAgent && m_next[there] == here)) {
            continue;
        }
        m_reservations[to] = agent;
        m_next[agent] = to;
        if (there != noAgent && m_next[there] == noVertex && !move(there)) {
            continue;
        }
        if (rank == ranks.front() && partner != noAgent && m_next[partner] == noVertex &&
            m_reservations[here] == noAgent) {
            m_reservations[here] = partner;
            m_next[partner] = here;
        }
        return true;
    }
    m_reservations[here] = agent;
    m_next[agent] = here;
    return false;
}

int Pibt::partnerToPass(int agent, Vertex wanted) const {
    const Vertex here = m_now[agent];
    if (wanted == here) {
        return noAgent;
    }
    if (const int ahead = m_occupants[wanted]; ahead != noAgent && m_next[ahead] == noVertex &&
                                               mustPass(agent, ahead, here, wanted) &&
                                               leadsToJunction(wanted, here)) {
        return ahead;
    }
    // A neighbour that would follow the agent into a corridor may have to go in first.
    for (const Vertex beside : m_instance.graph.neighbours(here)) {
        if (const int follower = m_occupants[beside]; follower != noAgent && beside != wanted &&
                                                      mustPass(follower, agent, here, wanted) &&
                                                      leadsToJunction(wanted, here)) {
            return follower;
        }
    }
    return noAgent;
}

/// Follows the corridor for as long as the pusher would push. They must pass if the pushed agent
/// finds no side exit on the way, and wants to go back from there.
bool Pibt::mustPass(int pusher, int pushed, Vertex behind, Vertex ahead) const {
    const std::vector<int>& forPusher = m_instance.agents[pusher].distances;
    const std::vector<int>& forPushed = m_instance.agents[pushed].distances;
    while (forPusher[ahead] < forPusher[behind]) {
        const auto [count, next] = waysOn(behind, ahead);
        if (count >= 2) {
            return false;
        }
        if (count == 0) {
            break;
        }
        behind = std::exchange(ahead, next);
    }
    return forPushed[behind] < forPushed[ahead] &&
           (forPusher[behind] == 0 || forPusher[ahead] < forPusher[behind]);
}

bool Pibt::leadsToJunction(Vertex behind, Vertex ahead) const {
    for (const Vertex origin = behind; ahead != origin;) {
        const auto [count, next] = waysOn(behind, ahead);
        if (count != 1) {
            return count > 1;
        }
        behind = std::exchange(ahead, next);
    }
    return false;
}

std::pair<int, Vertex> Pibt::waysOn(Vertex behind, Vertex ahead) const {
    std::pair<int, Vertex> ways{0, noVertex};
    for (const Vertex next : m_instance.graph.neighbours(ahead)) {
        const bool isFilledDeadEnd = m_instance.graph.neighbours(next).size() == 1 &&
                                     m_occupants[next] != noAgent &&
                                     m_instance.agents[m_occupants[next]].goal == next;
        if (next != behind && !isFilledDeadEnd) {
            ways = {ways.first + 1, next};
        }
    }
    return ways;
}

} // namespace shoal::fleet
