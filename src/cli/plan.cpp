#include "cli/console.h"
#include "core/input_file.h"
#include "core/text.h"
#include "fleet/plan_check.h"
#include "fleet/plan_text.h"
#include "formats/output_file.h"
#include "formats/scenario.h"
#include "objects/fleet/fleet_settings.h"
#include "objects/maze/maze_settings.h"
#include "scene/json.h"

namespace shoal::cli {
namespace {

/// Returns the maze that the fleet follows, or the scene's first if the agents come from a file.
const SceneObject& mazeToPlanOn(const Scene& scene, const SceneObject* fleet,
                                const PlanOptions& options) {
    const SceneObject& first = requireMaze(scene, options.source);
    if (!options.agentsPath.empty()) {
        return first;
    }
    if (!fleet) {
        throw Error({.file = options.source.path,
                     .cause = "it has no fleet; --agents takes agents from a .scen file"});
    }
    const auto followed =
        std::ranges::find(scene.objects, fleet->keys["follow"].text(), &SceneObject::name);
    return followed == scene.objects.end() ? first : *followed;
}

std::string planAsJson(const FleetPlan& plan) {
    Value::Items paths;
    for (const FleetPath& path : plan.paths) {
        Value::Items cells;
        std::ranges::transform(path, std::back_inserter(cells),
                               [](Cell cell) { return toValue(cell); });
        paths.push_back(Value::list(std::move(cells)));
    }
    const auto ifSolved = [&](std::int64_t figure) {
        return plan.isSolved() ? Value(figure) : Value();
    };
    return writeCompactJson(
               Value::record({{"solved", plan.isSolved()},
                              {"sum_of_costs", ifSolved(sumOfCosts(plan.paths))},
                              {"lower_bound", plan.lowerBound},
                              {"makespan", ifSolved(makespanOf(plan.paths))},
                              {"reason", plan.isSolved() ? Value() : Value(plan.reason)},
                              {"paths", Value::list(std::move(paths))}})) +
           '\n';
}

/// Returns the plan of a file as solved, or with its first fault as the reason.
FleetPlan verifiedPlan(const std::string& file, const Grid& grid,
                       std::span<const FleetAgent> agents) {
    FleetPlan plan{.paths = inFile(file, [&] { return readPlan(readTextFile(file)); }),
                   .lowerBound = lowerBoundOf(grid, agents)};
    if (plan.paths.size() != agents.size()) {
        plan.reason = concat("it has paths for ", plan.paths.size(), " agents, but there are ",
                             agents.size());
    } else if (const std::vector<PlanFault> faults = faultsOf(grid, agents, plan.paths);
               !faults.empty()) {
        plan.reason = toText(faults.front());
    } else {
        plan.status = FleetPlan::Status::Solved;
    }
    return plan;
}

} // namespace

Exit plan(const PlanOptions& options) {
    const Scene scene = load(options.source, false);
    const auto found = std::ranges::find(scene.objects, fleetTypeName, &SceneObject::type);
    const SceneObject* fleet = found == scene.objects.end() ? nullptr : &*found;
    const Grid grid = gridOf(mazeTable().read(mazeToPlanOn(scene, fleet, options).keys).rows);
    const Value keys = fleet ? fleet->keys : Value::record();
    FleetKeys chosen =
        fleetTable().read(options.solver.empty() ? keys : keys.with("solver", options.solver));
    if (!options.agentsPath.empty()) {
        chosen.agents =
            readFleetAgents(options.agentsPath,
                            options.count > 0 ? std::optional(options.count) : std::nullopt, grid);
    }
    if (!options.outputPath.empty()) {
        requireDistinct(options.outputPath, options.source, scene);
        requireDistinct(options.outputPath, options.agentsPath);
    }

    FleetSettings settings = chosen.settingsFor(chosen.solver);
    settings.seconds = options.seconds;
    const bool verifies = !options.verifiedPath.empty();
    const FleetPlan plan = inFile(options.source.path, [&] {
        return verifies ? verifiedPlan(options.verifiedPath, grid, chosen.agents)
                        : planFleet(grid, chosen.agents, settings);
    });
    if (verifies && !options.agentsPath.empty() && plan.paths.size() < chosen.agents.size()) {
        report({.severity = Severity::Warning,
                .cause = "--count says how many of the file's queries the plan is for"});
    }
    if (plan.isSolved() && !options.outputPath.empty()) {
        writeFile(options.outputPath, writePlan(plan.paths));
    }
    if (options.json && options.outputPath != standardOutput) {
        print(planAsJson(plan));
    } else if (!plan.isSolved()) {
        print(concat(verifies ? options.verifiedPath : "No plan", ": ", plan.reason, "\n"));
    } else if (options.outputPath != standardOutput) {
        print(concat(verifies ? "A valid plan" : "A plan", " for ", plan.paths.size(),
                     plan.paths.size() == 1 ? " agent" : " agents", ": sum of costs ",
                     sumOfCosts(plan.paths), ", lower bound ", plan.lowerBound, ", makespan ",
                     makespanOf(plan.paths), "\n"));
    }
    return plan.isSolved() ? Exit::Done : Exit::No;
}

} // namespace shoal::cli
