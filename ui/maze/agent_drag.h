#pragma once

#include "fleet/plan.h"

#include <optional>

namespace shoal {

/// One drag of the Agents tool. It needs no window.
class AgentDrag {
public:
    /// Takes hold of the start or the goal in an open cell. If there is none, it adds an agent that
    /// starts there, and holds its goal, which is at first in the opposite part of the maze.
    AgentDrag(Grid grid, std::vector<FleetAgent> agents, Cell cell);

    /// Returns the agent that has its start in a cell or, if none has, its goal.
    static std::optional<int> ownerOf(std::span<const FleetAgent> agents, Cell cell);

    /// While the mouse is over a wall or another agent's end, the end stays where it was last.
    void moveTo(Cell cell);

    const std::vector<FleetAgent>& result() const { return m_agents; }
    int agent() const { return m_agent; }
    bool adds() const { return m_adds; }

private:
    bool isFree(Cell cell) const;

    Grid m_grid;
    std::vector<FleetAgent> m_agents;
    int m_agent;
    bool m_adds;
    Cell FleetAgent::* m_end = &FleetAgent::goal;
};

} // namespace shoal
