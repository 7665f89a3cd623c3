#include "fleet/plan_check.h"

#include "core/error.h"
#include "core/text.h"

#include <array>
#include <cstdlib>
#include <unordered_map>

namespace shoal {
namespace {

/// Returns a number that no other cell has, inside a grid or outside it.
std::uint64_t keyOf(Cell cell) {
    return std::uint64_t(std::uint32_t(cell.x)) << 32 | std::uint32_t(cell.y);
}

/// Returns the fault of one agent's step that does not depend on the other agents.
std::optional<PlanFault> ownFault(const Grid& grid, const FleetAgent& ends, const FleetPath& path,
                                  int agent, int step) {
    using Kind = PlanFault::Kind;
    const Cell cell = path[step];
    const Cell before = path[std::max(step - 1, 0)];
    if (step == 0 && cell != ends.start) {
        return PlanFault{Kind::WrongStart, step, agent, {}, cell, ends.start};
    }
    if (!grid.isOpen(cell) && (step == 0 || cell != before)) {
        return PlanFault{Kind::Wall, step, agent, {}, cell, before};
    }
    if (std::abs(std::int64_t(cell.x) - before.x) + std::abs(std::int64_t(cell.y) - before.y) > 1) {
        return PlanFault{Kind::Jump, step, agent, {}, cell, before};
    }
    if (step + 1 == std::ssize(path) && cell != ends.goal) {
        return PlanFault{Kind::WrongEnd, step, agent, {}, cell, ends.goal};
    }
    return std::nullopt;
}

void requireAllPaths(std::span<const FleetAgent> agents, std::span<const FleetPath> paths) {
    if (paths.size() != agents.size()) {
        throw Error({.cause = concat("the plan has paths for ", paths.size(),
                                     " agents, but there are ", agents.size())});
    }
    if (const auto empty = std::ranges::find(paths, FleetPath()); empty != paths.end()) {
        throw Error({.cause = concat("the path of agent ", empty - paths.begin(), " is empty")});
    }
}

} // namespace

std::string toText(const PlanFault& fault) {
    using Kind = PlanFault::Kind;
    const std::string who =
        fault.other ? concat("step ", fault.step, ": agents ", *fault.other, " and ", fault.agent)
                    : concat("step ", fault.step, ": agent ", fault.agent);
    switch (fault.kind) {
    case Kind::WrongStart:
        return concat(who, " begins at ", fault.cell, ", but its start is ", fault.otherCell);
    case Kind::Wall:
        return concat(who, " enters ", fault.cell, ", which is a wall or outside the maze");
    case Kind::Jump:
        return concat(who, " jumps from ", fault.otherCell, " to ", fault.cell);
    case Kind::SharedCell:
        return concat(who, " share the cell ", fault.cell);
    case Kind::Swap:
        return concat(who, " swap the cells ", fault.cell, " and ", fault.otherCell);
    default:
        return concat(who, " ends at ", fault.cell, ", but its goal is ", fault.otherCell);
    }
}

std::vector<PlanFault> faultsOf(const Grid& grid, std::span<const FleetAgent> agents,
                                std::span<const FleetPath> paths, std::size_t most) {
    requireAllPaths(agents, paths);
    std::vector<PlanFault> faults;
    std::unordered_multimap<std::uint64_t, int> occupants;
    bool anyGoesOn = true;
    for (int step = 0; anyGoesOn && faults.size() < most; ++step) {
        occupants.clear();
        anyGoesOn = false;
        for (int agent = 0; agent < std::ssize(paths) && faults.size() < most; ++agent) {
            const FleetPath& path = paths[agent];
            anyGoesOn = anyGoesOn || step + 1 < std::ssize(path);
            if (step < std::ssize(path)) {
                if (const auto fault = ownFault(grid, agents[agent], path, agent, step)) {
                    faults.push_back(*fault);
                }
            }
            const Cell cell = cellAtStep(path, step);
            const Cell before = cellAtStep(path, std::max(step - 1, 0));
            if (const auto there = occupants.find(keyOf(cell)); there != occupants.end()) {
                faults.push_back(
                    {PlanFault::Kind::SharedCell, step, agent, there->second, cell, cell});
            }
            for (auto [other, end] = occupants.equal_range(keyOf(before));
                 cell != before && other != end; ++other) {
                if (cellAtStep(paths[other->second], step - 1) == cell) {
                    faults.push_back(
                        {PlanFault::Kind::Swap, step, agent, other->second, cell, before});
                }
            }
            occupants.emplace(keyOf(cell), agent);
        }
    }
    faults.resize(std::min(faults.size(), most));
    return faults;
}

std::string toText(const EndFault& fault) {
    return concat("the ", fault.isGoal ? "goal" : "start", " of agent ", fault.agent, ": ",
                  fault.cause);
}

std::optional<EndFault> firstEndFault(const Grid& grid, std::span<const FleetAgent> agents) {
    std::array<std::unordered_map<std::uint64_t, int>, 2> owners;
    for (int agent = 0; agent < std::ssize(agents); ++agent) {
        for (const bool isGoal : {false, true}) {
            const Cell cell = isGoal ? agents[agent].goal : agents[agent].start;
            if (!grid.isOpen(cell)) {
                return EndFault{agent, isGoal, concat(cell, " ", whyBlocked(grid, cell))};
            }
            if (const auto [owner, isNew] = owners[isGoal ? 1 : 0].emplace(keyOf(cell), agent);
                !isNew) {
                return EndFault{agent, isGoal,
                                concat(cell, " is also the ", isGoal ? "goal" : "start",
                                       " of agent ", owner->second)};
            }
        }
    }
    return std::nullopt;
}

} // namespace shoal
