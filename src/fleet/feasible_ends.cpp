#include "fleet/feasible_ends.h"

#include "core/error.h"
#include "fleet/areas.h"

#include <cstdlib>
#include <optional>

namespace shoal {
namespace {

/// Returns the cell of the grid with the highest score, among the nearest that score above 0.
template <class Score>
Cell nearestCell(const Grid& grid, Cell wanted, Score score) {
    const Cell center{std::clamp(wanted.x, 0, grid.width() - 1),
                      std::clamp(wanted.y, 0, grid.height() - 1)};
    std::optional<Cell> best;
    for (int radius = 0; !best && radius < grid.width() + grid.height(); ++radius) {
        for (int x = std::max(-radius, -center.x); x <= std::min(radius, grid.width()); ++x) {
            for (const int y : {std::abs(x) - radius, radius - std::abs(x)}) {
                const Cell cell = center + Cell{x, y};
                if (grid.isOpen(cell) && score(cell) > (best ? score(*best) : 0)) {
                    best = cell;
                }
            }
        }
    }
    if (!best) {
        throw Error({.cause = "the maze has fewer open cells than the fleet has agents"});
    }
    return *best;
}

} // namespace

FeasibleEnds feasibleEnds(const Grid& grid, std::span<const FleetAgent> agents) {
    const std::vector<int> areas = fleet::areasOf(grid);
    const auto areaOf = [&](Cell cell) {
        return grid.contains(cell) ? areas[grid.indexOf(cell)] : fleet::noArea;
    };
    FeasibleEnds ends{{agents.begin(), agents.end()}, {}};
    std::vector<bool> isStart(areas.size());
    std::vector<bool> isGoal(areas.size());
    for (const FleetAgent& agent : agents) {
        if (grid.isOpen(agent.start)) {
            isStart[grid.indexOf(agent.start)] = true;
        }
    }
    for (int number = 0; FleetAgent & agent : ends.agents) {
        if (!grid.isOpen(agent.start)) {
            agent.start = nearestCell(grid, agent.start, [&](Cell cell) {
                return isStart[grid.indexOf(cell)] ? 0 : areaOf(cell) == areaOf(agent.goal) ? 2 : 1;
            });
            isStart[grid.indexOf(agent.start)] = true;
        }
        if (areaOf(agent.start) == areaOf(agent.goal)) {
            isGoal[grid.indexOf(agent.goal)] = true;
        } else {
            ends.stranded.push_back(number);
        }
        ++number;
    }
    for (const int number : ends.stranded) {
        FleetAgent& agent = ends.agents[number];
        agent.goal = nearestCell(grid, agent.start, [&](Cell cell) {
            return !isGoal[grid.indexOf(cell)] && areaOf(cell) == areaOf(agent.start) ? 1 : 0;
        });
        isGoal[grid.indexOf(agent.goal)] = true;
    }
    return ends;
}

} // namespace shoal
