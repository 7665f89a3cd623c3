#pragma once

#include "fleet/plan.h"

#include <optional>
#include <string>

namespace shoal {

/// One way in which a plan breaks the rules.
struct PlanFault {
    enum class Kind { WrongStart, Wall, Jump, SharedCell, Swap, WrongEnd };

    Kind kind = Kind::WrongStart;
    int step = 0;
    /// Agents count from 0. Only a collision has an `other`.
    int agent = 0;
    std::optional<int> other;
    /// Where the agent is at that step.
    Cell cell;
    /// Where it was before a jump or a swap, or where it should be for a wrong start or end.
    Cell otherCell;
};

/// Returns a sentence that names the fault with its step and its agents.
std::string toText(const PlanFault& fault);

/// Returns up to `most` faults of a plan, in the order of their steps. Throws Error unless there is
/// one path for each agent, and none is empty.
std::vector<PlanFault> faultsOf(const Grid& grid, std::span<const FleetAgent> agents,
                                std::span<const FleetPath> paths, std::size_t most = 1);

/// A start or a goal that no plan can have.
struct EndFault {
    int agent = 0;
    bool isGoal = false;
    /// For example, "3,4 is in a wall" or "3,4 is also the goal of agent 2".
    std::string cause;
};

/// Returns a sentence that names the agent and its end.
std::string toText(const EndFault& fault);

/// Returns the first end that is in a wall, outside the grid, or shared by two agents.
std::optional<EndFault> firstEndFault(const Grid& grid, std::span<const FleetAgent> agents);

} // namespace shoal
