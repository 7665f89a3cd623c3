#pragma once

#include "crowd/walker.h"

namespace shoal {

/// One thread takes this many agents at a time.
inline constexpr std::size_t agentsPerTask = 1024;

/// An agent as its neighbours see it.
struct Agent {
    Vec2 place;
    glm::vec2 velocity;
    glm::vec2 heading;
    float radius;
    /// The heights of its feet and of its shoulders. Agents meet only if these ranges overlap.
    float feet;
    float shoulders;
    float wayLeft;
    std::uint32_t goalKey;
    Walker::Status status;
    /// The index of its crowd, and its own index among the agents of all crowds.
    std::uint16_t crowd;
    std::uint32_t index;

    bool sharesFloorWith(const Agent& other) const {
        return feet <= other.shoulders && other.feet <= shoulders;
    }
};

/// The agents of all crowds, sorted by the cells of a uniform grid in the plan. Cell coordinates
/// wrap round the grid's table, so crowds that are far apart need no more cells.
class AgentGrid {
public:
    /// Takes the agents in any order.
    void rebuild(std::span<const Agent> agents);

    std::span<const Agent> agents() const { return m_agents; }
    /// Returns the place in `agents()` of each agent, in the order in which they were given.
    std::span<const std::uint32_t> slots() const { return m_slots; }
    double largestRadius() const { return m_largestRadius; }

    /// Calls `visit(slot)` once for every agent within `reach` of a place, and for some others. It
    /// skips the slots before `first`.
    template <class Visit>
    void forEachNear(Vec2 place, double reach, std::uint32_t first, Visit visit) const {
        const glm::ivec2 low = cellAt(place - reach);
        const glm::ivec2 counts = glm::min(cellAt(place + reach) - low + 1, m_size);
        const int begin = low.x & (m_size.x - 1);
        const int end = begin + counts.x;
        for (int y = low.y; y < low.y + counts.y; ++y) {
            const std::uint32_t* row = &m_starts[std::size_t(y & (m_size.y - 1)) * m_size.x];
            for (std::uint32_t slot = std::max(row[begin], first);
                 slot < row[std::min(end, m_size.x)]; ++slot) {
                visit(slot);
            }
            for (std::uint32_t slot = std::max(row[0], first);
                 end > m_size.x && slot < row[end - m_size.x]; ++slot) {
                visit(slot);
            }
        }
    }

    /// Returns the slots of the agents whose centres are within `reach` of a place. The list is
    /// valid until this thread calls again.
    std::span<const std::uint32_t> findWithin(Vec2 place, double reach) const;

private:
    glm::ivec2 cellAt(Vec2 place) const {
        return glm::clamp((place - m_origin) * m_cellsPerMetre, 0.0, 1e9);
    }

    Vec2 m_origin{0};
    double m_cellsPerMetre = 1;
    /// Both are powers of two.
    glm::ivec2 m_size{1};
    double m_largestRadius = 0;
    std::vector<std::uint32_t> m_starts;
    std::vector<std::uint32_t> m_slots;
    /// The inverse of `m_slots`.
    std::vector<std::uint32_t> m_sources;
    std::vector<Agent> m_agents;
};

} // namespace shoal
