#include "crowd/agent_grid.h"

#include <bit>
#include <numeric>

namespace shoal {

void AgentGrid::rebuild(std::span<const Agent> agents) {
    constexpr double radiiPerCell = 4;
    constexpr std::int64_t mostCellsPerAgent = 8;
    Vec2 low = agents.empty() ? Vec2(0) : agents.front().place;
    Vec2 high = low;
    double radii = 0;
    m_largestRadius = 0;
    for (const Agent& agent : agents) {
        low = glm::min(low, agent.place);
        high = glm::max(high, agent.place);
        radii += agent.radius;
        m_largestRadius = std::max<double>(m_largestRadius, agent.radius);
    }
    m_origin = low;
    m_cellsPerMetre = agents.empty() ? 1 : double(agents.size()) / (radiiPerCell * radii);
    const glm::uvec2 needed = cellAt(high) + 1;
    m_size = {std::bit_ceil(needed.x), std::bit_ceil(needed.y)};
    while (std::int64_t(m_size.x) * m_size.y > mostCellsPerAgent * (std::ssize(agents) + 32)) {
        m_size[m_size.x > m_size.y ? 0 : 1] /= 2;
    }

    m_starts.assign(std::size_t(m_size.x) * m_size.y + 2, 0);
    m_slots.resize(agents.size());
    for (std::size_t i = 0; i < agents.size(); ++i) {
        const glm::ivec2 cell = cellAt(agents[i].place) & (m_size - 1);
        m_slots[i] = std::uint32_t(cell.y * m_size.x + cell.x);
        ++m_starts[m_slots[i] + 2];
    }
    std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
    m_agents.resize(agents.size());
    for (std::size_t i = 0; i < agents.size(); ++i) {
        m_slots[i] = m_starts[m_slots[i] + 1]++;
        m_agents[m_slots[i]] = agents[i];
    }
}

std::span<const std::uint32_t> AgentGrid::findWithin(Vec2 place, double reach) const {
    thread_local std::vector<std::uint32_t> buffer;
    buffer.resize(std::max(buffer.size(), m_agents.size() + 1));
    std::uint32_t* const found = buffer.data();
    std::size_t count = 0;
    // Each candidate is written down, and kept by counting it, which needs no branch.
    forEachNear(place, reach, 0, [&](std::uint32_t slot) {
        const Vec2 offset = m_agents[slot].place - place;
        found[count] = slot;
        count += std::size_t(glm::dot(offset, offset) <= reach * reach);
    });
    return {found, count};
}

} // namespace shoal
