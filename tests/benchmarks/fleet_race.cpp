#include "benchmarks/fleet_race.h"

#include "benchmarks/timing.h"
#include "benchmarks/verdict.h"
#include "core/error.h"
#include "fleet/plan_check.h"
#include "fleet/planner.h"
#include "fleet/scatter.h"
#include "formats/scenario.h"
#include "search/moves.h"
#include "search/random_grid.h"

#include <filesystem>

namespace shoal::bench {
namespace {

struct FleetWorkload {
    Grid grid;
    std::vector<FleetAgent> agents;
    bool isPublished = false;
};

/// Has 20 rows of 10 shelves, of 10 × 2 cells each, with aisles one cell wide and a hall at each
/// side.
Grid warehouse() {
    Grid grid(161, 63);
    for (std::size_t index = 0; index < grid.cells().size(); ++index) {
        const Cell cell = grid.cellAt(index);
        const bool isShelf =
            cell.x > 25 && cell.x < 135 && (cell.x - 25) % 11 != 0 && cell.y % 3 != 1;
        const bool isBorder = cell.x % 160 == 0 || cell.y % 62 == 0;
        grid[cell] = isShelf || isBorder ? wallTerrain : openTerrain;
    }
    return grid;
}

FleetWorkload workloadOf(const std::string& folder, const std::string& name, int count,
                         const Grid& standIn) {
    std::error_code error;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder, error)) {
        if (entry.path().filename() == name + "-random-1.scen") {
            const Grid grid = loadScenario(entry.path()).grid;
            return {grid, readFleetAgents(entry.path(), count, grid), true};
        }
    }
    return {standIn, withScatteredAgents(standIn, {}, count, 1)};
}

/// A plain breadth-first search of the whole grid. Returns the greatest distance.
int searchBreadthFirst(const Grid& grid, Cell from) {
    std::vector<int> distances(grid.cells().size(), -1);
    std::vector<Cell> queue{from};
    distances[grid.indexOf(from)] = 0;
    for (std::size_t done = 0; done != queue.size();) {
        const Cell cell = queue[done++];
        for (int move = 0; move < straightMoves; ++move) {
            if (const Cell next = cell + moveSteps[move];
                grid.isOpen(next) && distances[grid.indexOf(next)] < 0) {
                distances[grid.indexOf(next)] = distances[grid.indexOf(cell)] + 1;
                queue.push_back(next);
            }
        }
    }
    return distances[grid.indexOf(queue.back())];
}

FleetPlan validPlan(const FleetWorkload& workload, const FleetSettings& settings) {
    FleetPlan plan = planFleet(workload.grid, workload.agents, settings);
    if (!plan.isSolved() || !faultsOf(workload.grid, workload.agents, plan.paths).empty()) {
        throw Error({.cause = "the solver has no valid plan"});
    }
    return plan;
}

} // namespace

void raceFleets(const std::string& folder) {
    const FleetWorkload hall = workloadOf(folder, "warehouse-10-20-10-2-1", 1000, warehouse());
    const FleetSettings firstOnly{.improvementWork = 0};
    const FleetPlan first = validPlan(hall, firstOnly);
    const double planning =
        medianMilliseconds(5, [&] { planFleet(hall.grid, hall.agents, firstOnly); });
    int furthest = 0;
    const double searching = medianMilliseconds(5, [&] {
        for (const FleetAgent& agent : hall.agents) {
            furthest = std::max(furthest, searchBreadthFirst(hall.grid, agent.goal));
        }
    });
    std::printf("Fleets, on %s maps\n\n", hall.isPublished ? "Moving AI's" : "generated");
    std::printf("1,000 agents in a warehouse: a first plan of cost %lld in %.0f ms\n",
                static_cast<long long>(sumOfCosts(first.paths)), planning);
    std::printf("1,000 breadth-first searches, up to %d steps deep: %.0f ms\n", furthest,
                searching);
    printLimit("first plan over breadth-first searches", planning / searching, 5);

    const FleetWorkload crowded =
        workloadOf(folder, "random-32-32-20", 200, randomGrid(32, 32, 0.2, 1));
    const FleetPlan improved = validPlan(crowded, {.seconds = 10});
    std::printf("200 agents among random walls, after 10 s: cost %lld, lower bound %lld\n",
                static_cast<long long>(sumOfCosts(improved.paths)),
                static_cast<long long>(improved.lowerBound));
    if (crowded.isPublished) {
        printLimit("cost on random-32-32-20", double(sumOfCosts(improved.paths)), 5500);
    }
    std::printf("\n");
}

} // namespace shoal::bench
