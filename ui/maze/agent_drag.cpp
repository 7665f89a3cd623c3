#include "maze/agent_drag.h"

#include "search/flow_field.h"

namespace shoal {

AgentDrag::AgentDrag(Grid grid, std::vector<FleetAgent> agents, Cell cell)
    : m_grid(std::move(grid)), m_agents(std::move(agents)),
      m_agent(ownerOf(m_agents, cell).value_or(int(m_agents.size()))),
      m_adds(m_agent == std::ssize(m_agents)) {
    if (!m_adds) {
        m_end = m_agents[m_agent].start == cell ? &FleetAgent::start : &FleetAgent::goal;
        return;
    }
    const FlowField ways(m_grid, cell, {.diagonal = Diagonal::Never});
    const Cell opposite = Cell{m_grid.width() - 1, m_grid.height() - 1} - cell;
    const auto distanceOf = [&](Cell goal) {
        return std::abs(goal.x - opposite.x) + std::abs(goal.y - opposite.y);
    };
    Cell best = cell;
    for (std::size_t index = 0; index < m_grid.cells().size(); ++index) {
        if (const Cell goal = m_grid.cellAt(index);
            distanceOf(goal) < distanceOf(best) && ways.distanceAt(goal) && isFree(goal)) {
            best = goal;
        }
    }
    m_agents.push_back({cell, best});
}

std::optional<int> AgentDrag::ownerOf(std::span<const FleetAgent> agents, Cell cell) {
    for (Cell FleetAgent::* end : {&FleetAgent::start, &FleetAgent::goal}) {
        if (const auto found = std::ranges::find(agents, cell, end); found != agents.end()) {
            return int(found - agents.begin());
        }
    }
    return std::nullopt;
}

bool AgentDrag::isFree(Cell cell) const {
    return m_grid.isOpen(cell) && std::ranges::count(m_agents, cell, m_end) == 0;
}

void AgentDrag::moveTo(Cell cell) {
    if (isFree(cell)) {
        m_agents[m_agent].*m_end = cell;
    }
}

} // namespace shoal
