#include "crowd/agent_grid.h"

#include "core/parallel.h"

#include <bit>
#include <numeric>

namespace shoal {
namespace {

/// The bounding box of some agents' centres, and the sum and the largest of their radii.
struct Spread {
    Vec2 low{std::numeric_limits<double>::infinity()};
    Vec2 high{-std::numeric_limits<double>::infinity()};
    double radii = 0;
    double largestRadius = 0;

    void add(const Spread& other) {
        low = glm::min(low, other.low);
        high = glm::max(high, other.high);
        radii += other.radii;
        largestRadius = std::max(largestRadius, other.largestRadius);
    }
};

Spread spreadOf(std::span<const Agent> agents) {
    const auto spreadIn = [agents](std::size_t begin, std::size_t end) {
        Spread spread;
        for (const Agent& agent : agents.subspan(begin, end - begin)) {
            spread.add({agent.place, agent.place, agent.radius, agent.radius});
        }
        return spread;
    };
    Spread all = agents.empty() ? Spread{Vec2(0), Vec2(0)} : Spread();
    for (const Spread& block : mapBlocks(agents.size(), agentsPerTask, spreadIn)) {
        all.add(block);
    }
    return all;
}

} // namespace

void AgentGrid::rebuild(std::span<const Agent> agents) {
    constexpr double radiiPerCell = 4;
    constexpr std::int64_t mostCellsPerAgent = 8;
    const auto [low, high, radii, largestRadius] = spreadOf(agents);
    m_largestRadius = largestRadius;
    m_origin = low;
    m_cellsPerMetre = agents.empty() ? 1 : double(agents.size()) / (radiiPerCell * radii);
    const glm::uvec2 needed = cellAt(high) + 1;
    m_size = {std::bit_ceil(needed.x), std::bit_ceil(needed.y)};
    while (std::int64_t(m_size.x) * m_size.y > mostCellsPerAgent * (std::ssize(agents) + 32)) {
        m_size[m_size.x > m_size.y ? 0 : 1] /= 2;
    }

    // This is a counting sort. Only its passes over the small cell numbers are on one thread.
    m_slots.resize(agents.size());
    parallelFor(agents.size(), agentsPerTask, [&](std::size_t begin, std::size_t end) {
        for (std::size_t i = begin; i < end; ++i) {
            const glm::ivec2 cell = cellAt(agents[i].place) & (m_size - 1);
            m_slots[i] = std::uint32_t(cell.y * m_size.x + cell.x);
        }
    });
    m_starts.assign(std::size_t(m_size.x) * m_size.y + 2, 0);
    for (const std::uint32_t cell : m_slots) {
        ++m_starts[cell + 2];
    }
    std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
    m_sources.resize(agents.size());
    for (std::uint32_t i = 0; i < agents.size(); ++i) {
        m_slots[i] = m_starts[m_slots[i] + 1]++;
        m_sources[m_slots[i]] = i;
    }
    m_agents.resize(agents.size());
    parallelFor(agents.size(), agentsPerTask, [&](std::size_t begin, std::size_t end) {
        for (std::size_t slot = begin; slot < end; ++slot) {
            m_agents[slot] = agents[m_sources[slot]];
        }
    });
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
