#include "fleet/planner.h"

#include "core/error.h"
#include "core/text.h"
#include "fleet/interval_search.h"
#include "fleet/plan_check.h"
#include "fleet/solvers.h"
#include "search/search.h"

namespace shoal {
namespace {

using namespace fleet;

void requirePlannable(const Grid& grid, std::span<const FleetAgent> agents) {
    if (agents.size() > maxFleetAgents) {
        throw Error({.cause = concat("a fleet may have at most ", maxFleetAgents, " agents, found ",
                                     agents.size())});
    }
    if (const std::optional<EndFault> fault = firstEndFault(grid, agents)) {
        throw Error({.cause = toText(*fault)});
    }
    const std::int64_t open =
        std::ssize(grid.cells()) - std::ranges::count(grid.cells(), wallTerrain);
    // The graph takes as much memory as this many tables of distances.
    constexpr std::int64_t graphTables = 10;
    if (const std::int64_t most = maxFleetDistances / std::max<std::int64_t>(open, 1) - graphTables;
        std::ssize(agents) > most) {
        throw Error(
            {.cause = concat("a maze with ", open, " open cells can have a fleet of at most ",
                             std::max<std::int64_t>(most, 0), " agents, found ", agents.size())});
    }
}

/// Returns whether a short run of the complete solver proves that there is no plan. The other
/// solvers could not tell.
bool isProvedImpossible(const Instance& instance, const Progress& progress) {
    const Progress silent = progress.silent();
    Effort effort({.maxWork = 2'000'000}, silent);
    Random random(0);
    try {
        return !solveByLacam(instance, effort, random);
    } catch (const Exhausted&) {
        return false;
    }
}

/// Returns the paths of the agents up to the first that finds none.
std::vector<Path> planInOrder(const Instance& instance, Effort& effort) {
    PathTable table(instance.graph.size(), instance.count());
    IntervalSearch search(instance.graph, effort);
    std::vector<Path> paths;
    for (const Agent& agent : instance.agents) {
        Path path = search.find(agent, table);
        if (path.empty()) {
            break;
        }
        table.replace(int(paths.size()), path);
        paths.push_back(std::move(path));
    }
    return paths;
}

/// Returns paths for fewer than all agents if prioritized planning fails.
Solution solve(const Instance& instance, const FleetSettings& settings, Effort& effort,
               const Progress& progress, std::vector<CbsExpansion>& record) {
    if (settings.solver == FleetSolver::Prioritized) {
        std::vector<Path> paths = planInOrder(instance, effort);
        return paths.size() < instance.agents.size() && isProvedImpossible(instance, progress)
                   ? Solution()
                   : std::move(paths);
    }
    if (settings.solver == FleetSolver::Cbs) {
        return isProvedImpossible(instance, progress)
                   ? Solution()
                   : solveByCbs(instance, settings, effort, record);
    }
    Random random(settings.seed, "lacam");
    Solution first = solveByLacam(instance, effort, random);
    if (!first || (!settings.seconds && settings.improvementWork <= 0)) {
        return first;
    }
    effort.allow(settings.seconds ? std::nullopt : std::optional(settings.improvementWork));
    return improved(instance, std::move(*first), settings.seconds.has_value(), effort, random);
}

} // namespace

std::string toText(FleetSolver solver) {
    constexpr std::array names{"LaCAM", "CBS", "Prioritized"};
    return names[std::size_t(solver)];
}

std::int64_t lowerBoundOf(const Grid& grid, std::span<const FleetAgent> agents,
                          const Progress& progress) {
    Search search(grid,
                  {.algorithm = grid.isWeighted() ? Algorithm::BreadthFirst : Algorithm::AStar,
                   .diagonal = Diagonal::Never});
    std::int64_t sum = 0;
    for (const FleetAgent& agent : agents) {
        progress.checkCancelled();
        search.start(agent.start, agent.goal);
        sum += search.solve() == SearchStatus::Found ? std::ssize(search.path()) - 1 : 0;
    }
    return sum;
}

FleetPlan planFleet(const Grid& grid, std::span<const FleetAgent> agents,
                    const FleetSettings& settings, const Progress& progress) {
    requirePlannable(grid, agents);
    Effort effort(settings, progress);
    const fleet::Instance instance(grid, agents, progress);
    FleetPlan plan;
    for (int agent = instance.count() - 1; agent >= 0; --agent) {
        if (const int shortest = instance.agents[agent].shortest(); shortest < forever) {
            plan.lowerBound += shortest;
        } else {
            plan.status = FleetPlan::Status::Impossible;
            plan.reason = concat("walls shut agent ", agent, " at ", agents[agent].start,
                                 " off from its goal at ", agents[agent].goal);
        }
    }
    if (plan.status == FleetPlan::Status::Impossible) {
        return plan;
    }
    try {
        const Solution paths = solve(instance, settings, effort, progress, plan.expansions);
        if (!paths) {
            plan.status = FleetPlan::Status::Impossible;
            plan.reason = "the agents cannot get past each other, so no plan exists";
        } else if (paths->size() < agents.size()) {
            plan.reason =
                concat("prioritized planning failed, since the paths of the earlier agents "
                       "leave none for agent ",
                       paths->size(), "; another order or solver may succeed");
        } else {
            plan.status = FleetPlan::Status::Solved;
            for (const Path& path : *paths) {
                plan.paths.push_back(instance.graph.cellsOf(path));
            }
        }
    } catch (const Exhausted& limit) {
        plan.reason = concat(settings.solver, " reached its limit of ", limit.what(),
                             " without a plan, though there may be one");
    }
    plan.work = effort.work();
    return plan;
}

} // namespace shoal
