#include "physics/impact_log.h"

#include <algorithm>

namespace shoal {

void ImpactLog::add(const ImpactRecord& impact) {
    const std::scoped_lock lock(m_mutex);
    if (m_impacts.size() <= capacity) {
        m_impacts.push_back(impact);
    }
}

std::optional<std::vector<ImpactRecord>> ImpactLog::sorted() const {
    const std::scoped_lock lock(m_mutex);
    if (m_impacts.size() > capacity) {
        return std::nullopt;
    }
    // The impacts of one particle come from one thread, so the order is the same on any number.
    std::vector<ImpactRecord> impacts = m_impacts;
    std::ranges::stable_sort(impacts, {}, [](const ImpactRecord& impact) {
        return std::tuple(impact.time, impact.owner, impact.id);
    });
    return impacts;
}

} // namespace shoal
