#pragma once

#include "crowd/agent_grid.h"
#include "physics/obstacles.h"

#include <unordered_map>

namespace shoal {

/// An agent looks this far ahead at moving obstacles, in seconds at a person's scale.
inline constexpr double dodgingSeconds = 2;

/// What an agent took into account when it looked round. The numbers are slots of the grid.
struct Perception {
    double range = 0;
    std::vector<std::uint32_t> neighbours;
    /// Those that it would run into.
    std::vector<std::uint32_t> threats;
    /// The one behind which it keeps its time gap.
    std::optional<std::uint32_t> leader;
    bool dodgesObstacle = false;
};

/// How many agents rest at each goal, by the goal's key.
using RestingCounts = std::unordered_map<std::uint32_t, int>;

/// Decides where each agent wants to go, and how fast. It follows its way, keeps a time gap behind
/// the one ahead, and avoids others by their time to collision (Guy and Karamouzas, 2015).
struct WalkerSteering {
    std::span<const CrowdState> crowds;
    const AgentGrid& grid;
    const RestingCounts& resting;
    /// The obstacles that move, and the time from the beginning of their interval.
    const Obstacles& moving;
    double time;
    int dimensions;

    /// Lets the agent in a slot look round, and updates its walker.
    void look(std::uint32_t slot, const Foothold& foothold, Walker& walker,
              Perception* perception = nullptr) const;
};

/// Returns the seconds between two looks of an agent.
inline double secondsBetweenLooks(const WalkingRules& rules) {
    return rules.timeScale() / 15;
}

} // namespace shoal
