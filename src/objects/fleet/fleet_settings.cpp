#include "objects/fleet/fleet_settings.h"

#include "core/text.h"
#include "fleet/plan_text.h"
#include "scene/property_check.h"

#include <map>

namespace shoal {
namespace {

constexpr double workPerEffort = 1e6;

Codec<std::vector<FleetAgent>> fleetAgentsCodec() {
    const Range cells{0, limits::gridSide - 1};
    return listCodec(PropertyTable<FleetAgent>()
                         .add(&FleetAgent::start, {.key = "start",
                                                   .label = "Start",
                                                   .range = cells,
                                                   .help = "Column and row from the top left."})
                         .add(&FleetAgent::goal, {.key = "goal",
                                                  .label = "Goal",
                                                  .range = cells,
                                                  .help = "The cell where it stays in the end."})
                         .codec(),
                     {.label = "Agent", .firstNumber = 0});
}

PropertyTable<FleetKeys> makeFleetTable() {
    using S = FleetKeys;
    return PropertyTable<S>()
        .add(&S::follow,
             {.key = "follow",
              .label = "Walks on",
              .help = "The maze whose cells its agents use. Terrain costs do not count.",
              .restarts = true,
              .linksItself = true},
             referenceCodec({"maze"}))
        .add(&S::solver,
             {.key = "solver",
              .label = "Solver",
              .help = "LaCAM is fast and complete, and CBS is optimal. Prioritized plans the "
                      "agents in their order, and can fail.",
              .restarts = true},
             choiceCodec<FleetSolver>(
                 {{FleetSolver::Lacam, "lacam", toText(FleetSolver::Lacam)},
                  {FleetSolver::Cbs, "cbs", toText(FleetSolver::Cbs)},
                  {FleetSolver::Prioritized, "prioritized", toText(FleetSolver::Prioritized)}}))
        .add(&S::isTextbook, {.key = "textbook",
                              .label = "Textbook CBS",
                              .help = "Splits on the first conflict, with one constraint on each "
                                      "side. It is slow, but can be followed by hand.",
                              .when = {"solver", {"cbs"}},
                              .restarts = true})
        .add(&S::compares, {.key = "compare",
                            .label = "Compare",
                            .help = "Runs the other solvers beside its own.",
                            .restarts = true})
        .add(&S::speed, {.key = "speed",
                         .label = "Speed",
                         .unit = "steps/s",
                         .range = {0, 1e6},
                         .help = "How fast the plan is played.",
                         .usualMax = 20})
        .add(&S::maxEffort, {.key = "max_effort",
                             .label = "Give up after",
                             .range = {0.001, 1e6},
                             .help = "Millions of search steps, after which the solver gives up. "
                                     "It takes about 15 million a second.",
                             .restarts = true,
                             .usualMax = 1000})
        .add(&S::improvementEffort,
             {.key = "improvement_effort",
              .label = "Improve for",
              .range = {0, 1e6},
              .help =
                  "Millions of search steps that LaCAM may spend on making its first plan cheaper.",
              .when = {"solver", {"lacam"}},
              .restarts = true,
              .usualMax = 50})
        .add(&S::agents,
             {.key = "agents",
              .label = "Agents",
              .help = "No two may share a start or a goal.",
              .restarts = true},
             fleetAgentsCodec())
        .add(&S::plan,
             {.key = "plan",
              .label = "Plan",
              .help = "The text of another solver's plan, which is played and checked in place of "
                      "the solver's.",
              .restarts = true},
             paragraphsCodec())
        .holdingFromStart(std::array<std::string_view, 7>{
            "solver", "textbook", "compare", "max_effort", "improvement_effort", "agents", "plan"})
        .section({"Effort"}, {"max_effort", "improvement_effort"})
        .section({"Agents", true}, {"agents", "plan"});
}

void checkSharedEnds(const Value& keys, const std::vector<FleetAgent>& agents,
                     PropertyCheck& check) {
    for (const auto& [key, end] :
         {std::pair("start", &FleetAgent::start), std::pair("goal", &FleetAgent::goal)}) {
        std::map<std::pair<int, int>, std::size_t> owners;
        for (std::size_t i = 0; i < agents.size(); ++i) {
            const Cell cell = agents[i].*end;
            if (const auto [owner, isNew] = owners.emplace(std::pair(cell.x, cell.y), i); !isNew) {
                check.report(Severity::Error, keys["agents"].items()[i],
                             concat("agents[", i, "].", key),
                             concat(cell, " is also the ", key, " of agent ", owner->second,
                                    ", and two agents cannot share a cell"));
                break;
            }
        }
    }
}

} // namespace

void FleetKeys::takeEndsFromPlan() {
    hasEndsOfPlan = agents.empty() && !plan.empty();
    for (const FleetPath& path : hasEndsOfPlan ? readPlan(plan) : std::vector<FleetPath>()) {
        agents.push_back({path.front(), path.back()});
    }
}

FleetSettings FleetKeys::settingsFor(FleetSolver used) const {
    return {.solver = used,
            .maxWork = std::int64_t(maxEffort * workPerEffort),
            .improvementWork = std::int64_t(improvementEffort * workPerEffort),
            .isTextbook = isTextbook && solver == FleetSolver::Cbs};
}

const PropertyTable<FleetKeys>& fleetTable() {
    static const PropertyTable<FleetKeys> table = makeFleetTable();
    return table;
}

Value toValue(const std::vector<FleetAgent>& agents) {
    static const Codec<std::vector<FleetAgent>> codec = fleetAgentsCodec();
    return codec.write(agents);
}

void checkFleetRules(const Value& keys, PropertyCheck& check) {
    const FleetKeys fleet = fleetTable().read(keys);
    if (fleet.agents.size() > maxFleetAgents) {
        check.report(
            Severity::Error, keys["agents"], "agents",
            concat("may list at most ", maxFleetAgents, " agents, found ", fleet.agents.size()));
    }
    checkSharedEnds(keys, fleet.agents, check);
    try {
        if (const std::size_t count =
                fleet.plan.empty() ? fleet.agents.size() : readPlan(fleet.plan).size();
            count != fleet.agents.size() && !fleet.agents.empty()) {
            check.report(
                Severity::Error, keys["plan"], "plan",
                concat("has paths for ", count, " agents, but there are ", fleet.agents.size()));
        }
    } catch (const Error& error) {
        const Problem& problem = error.problem();
        check.report(Severity::Error, keys["plan"], "plan",
                     concat(problem.line > 0 ? concat("in its line ", problem.line, ", ") : "",
                            problem.cause));
    }
}

} // namespace shoal
