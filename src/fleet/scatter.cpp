#include "fleet/scatter.h"

#include "core/error.h"
#include "core/random.h"
#include "core/text.h"
#include "fleet/areas.h"

namespace shoal {
namespace {

std::vector<Cell> largestArea(const Grid& grid) {
    const std::vector<int> areas = fleet::areasOf(grid);
    std::vector<std::size_t> sizes(std::size_t(std::max(std::ranges::max(areas), 0) + 1));
    for (const int area : areas) {
        if (area != fleet::noArea) {
            ++sizes[area];
        }
    }
    const auto largest = std::ranges::max_element(sizes) - sizes.begin();
    std::vector<Cell> cells;
    for (std::size_t index = 0; index < areas.size(); ++index) {
        if (areas[index] == largest) {
            cells.push_back(grid.cellAt(index));
        }
    }
    return cells;
}

} // namespace

int scatterRoomOf(const Grid& grid) {
    return int(largestArea(grid).size());
}

std::vector<FleetAgent> withScatteredAgents(const Grid& grid, std::vector<FleetAgent> agents,
                                            int count, std::uint64_t seed) {
    const std::vector<Cell> area = largestArea(grid);
    const std::size_t first = agents.size();
    Random random(seed, "scatter");
    for (Cell FleetAgent::* end : {&FleetAgent::start, &FleetAgent::goal}) {
        std::vector<bool> taken(grid.cells().size());
        for (const FleetAgent& agent : std::span(agents).first(first)) {
            if (grid.contains(agent.*end)) {
                taken[grid.indexOf(agent.*end)] = true;
            }
        }
        std::vector<Cell> free = area;
        std::erase_if(free, [&](Cell cell) { return taken[grid.indexOf(cell)]; });
        if (count > std::ssize(free)) {
            throw Error({.cause = concat("the maze has room for ", free.size(),
                                         " more agents, and not for ", count)});
        }
        agents.resize(first + std::size_t(std::max(count, 0)));
        for (int i = 0; i < count; ++i) {
            std::swap(free[i], free[i + random.below(int(free.size()) - i)]);
            agents[first + i].*end = free[i];
        }
    }
    return agents;
}

} // namespace shoal
