#include "fleet/path_table.h"

namespace shoal::fleet {

Path PathTable::replace(int agent, Path path) {
    std::swap(path, m_paths[agent]);
    for (int step = 0; step < costOf(path); ++step) {
        std::vector<Visit>& visits = m_visits[path[step]];
        visits.erase(std::ranges::find(std::ranges::lower_bound(visits, step, {}, &Visit::step),
                                       visits.end(), agent, &Visit::agent));
    }
    if (!path.empty()) {
        m_parked[path.back()] = {};
    }
    const Path& added = m_paths[agent];
    for (int step = 0; step < costOf(added); ++step) {
        std::vector<Visit>& visits = m_visits[added[step]];
        visits.insert(std::ranges::upper_bound(visits, step, {}, &Visit::step), {step, agent});
    }
    if (!added.empty()) {
        m_parked[added.back()] = {costOf(added), agent};
    }
    return path;
}

std::vector<Conflict> PathTable::conflictsOf(std::span<const int> agents) const {
    std::vector<Conflict> conflicts;
    for (const int agent : agents) {
        const Path& path = m_paths[agent];
        for (int step = 1; step <= costOf(path); ++step) {
            forEachCollision(path[step - 1], path[step], step, [&](int other, bool isSwap) {
                const bool otherIsParked = !isSwap && step >= costOf(m_paths[other]);
                const bool isParked = !isSwap && step == costOf(path);
                if (!isParked && (otherIsParked || agent < other)) {
                    conflicts.push_back(
                        {agent, other, step, path[step], isSwap ? path[step - 1] : noVertex});
                }
            });
        }
    }
    return conflicts;
}

} // namespace shoal::fleet
