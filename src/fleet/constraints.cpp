#include "fleet/constraints.h"

namespace shoal::fleet {

bool Constraint::isBrokenBy(int owner, const Path& path) const {
    const auto visitsBetween = [&](int begin, int end) {
        const int cost = costOf(path);
        const auto stop = path.begin() + std::min(end, cost) + 1;
        return std::find(path.begin() + std::min(begin, cost), stop, vertex) != stop;
    };
    switch (kind) {
    case Kind::Avoid:
        return first <= last && visitsBetween(first, last);
    case Kind::AvoidMove:
        return vertexAt(path, first - 1) == from && vertexAt(path, first) == vertex;
    case Kind::ArriveAfter:
        return costOf(path) <= first;
    default:
        return owner == agent ? costOf(path) > first : visitsBetween(first, forever);
    }
}

void Constraints::add(const Constraint& constraint) {
    using Kind = Constraint::Kind;
    if (!constraint.affects(m_agent)) {
        return;
    }
    m_horizon = std::max({m_horizon, constraint.first, constraint.last});
    if (constraint.kind == Kind::ArriveAfter) {
        m_earliestArrival = std::max(m_earliestArrival, constraint.first + 1);
    } else if (constraint.kind == Kind::ArriveBy && constraint.agent == m_agent) {
        m_latestArrival = std::min(m_latestArrival, constraint.first);
    } else {
        m_filter |= std::uint64_t{1} << (constraint.vertex & 63);
        m_bans.insert(
            std::ranges::upper_bound(m_bans, constraint.vertex, {}, &Constraint::vertex),
            constraint.kind == Kind::ArriveBy
                ? Constraint{Kind::Avoid, m_agent, constraint.vertex, constraint.first, forever}
                : constraint);
    }
}

int Constraints::earliestArrival(Vertex goal) const {
    int earliest = m_earliestArrival;
    for (const Constraint& ban : std::ranges::equal_range(m_bans, goal, {}, &Constraint::vertex)) {
        if (ban.kind == Constraint::Kind::Avoid) {
            earliest = std::max(earliest, ban.last + 1);
        }
    }
    return earliest;
}

bool Constraints::isBanned(Vertex from, Vertex to, int step) const {
    return std::ranges::any_of(std::ranges::equal_range(m_bans, to, {}, &Constraint::vertex),
                               [&](const Constraint& ban) {
                                   return step >= ban.first && step <= ban.last &&
                                          (ban.from == noVertex || ban.from == from);
                               });
}

} // namespace shoal::fleet
