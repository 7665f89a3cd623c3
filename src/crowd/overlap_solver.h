#pragma once

#include "crowd/agent_grid.h"

namespace shoal {

/// One agent's move in a sub-step.
struct Stride {
    /// The move, in the plan.
    glm::vec2 move;
    /// No push from another agent makes the move longer than this, in metres.
    float longest;
    NearWalls walls;

    /// Shortens the move to `longest`, and then takes it out of the walls.
    void constrain();
};

/// Corrects the agents' moves so that their bodies do not overlap, by Gauss-Seidel projection as in
/// position-based dynamics. A pair that is still too deep after the last pass does not move at all,
/// so no overlap can grow past a limit.
class OverlapSolver {
public:
    /// The strides are in the order of the grid's slots.
    void solve(const AgentGrid& grid, std::span<Stride> strides);

private:
    struct Pair {
        std::uint32_t first;
        std::uint32_t second;
        /// From the first to the second, before they move.
        glm::vec2 offset;
        /// The distance at which they touch.
        float touching;
        /// The first one's share of a correction, while right of way counts.
        float yielding;
        /// The share of `touching` by which they may overlap without being moved apart.
        float ignored;
    };

    void findPairs(const AgentGrid& grid, std::span<const Stride> strides);
    /// Returns the deepest overlap that the pass met, as a share of the touching distance.
    float project(std::span<Stride> strides, std::uint16_t pass);
    void holdBack(std::span<Stride> strides);

    std::vector<std::vector<Pair>> m_blocks;
    /// For each agent, the latest pass that corrected it.
    std::vector<std::uint16_t> m_correctedIn;
};

} // namespace shoal
