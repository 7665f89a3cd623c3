#include "core/random.h"
#include "fleet/plan_check.h"
#include "fleet/planner.h"
#include "fleet/scatter.h"
#include "objects/maze/maze_settings.h"
#include "search/maze_generators.h"
#include "search/moves.h"
#include "search/random_grid.h"
#include "support/scenes.h"
#include "support/suite.h"

#include <set>

namespace shoal::test {
namespace {

/// Dijkstra's search over the cells of all agents at once. An agent at its goal may retire, after
/// which it stays there and costs nothing.
class JointSearch {
public:
    JointSearch(const Grid& grid, std::span<const FleetAgent> agents)
        : m_grid(grid), m_agents(agents) {}

    std::optional<int> leastCost() {
        State start;
        for (const FleetAgent& agent : m_agents) {
            start.push_back(2 * m_grid.indexOf(agent.start));
        }
        std::set<State> done;
        for (m_waiting = {{0, start}}; !m_waiting.empty();) {
            const auto [cost, state] = m_waiting.extract(m_waiting.begin()).value();
            if (std::ranges::all_of(state, [](std::size_t entry) { return entry % 2 == 1; })) {
                return cost;
            }
            if (State next; done.insert(state).second) {
                chooseMoves(state, next, cost);
            }
        }
        return std::nullopt;
    }

private:
    /// For each agent, twice the index of its cell, plus 1 if it has retired.
    using State = std::vector<std::size_t>;

    void chooseMoves(const State& now, State& next, int cost) {
        const std::size_t agent = next.size();
        if (agent == now.size()) {
            m_waiting.emplace(cost, next);
            return;
        }
        const Cell here = m_grid.cellAt(now[agent] / 2);
        const auto go = [&](Cell to, bool retires) {
            const std::size_t index = m_grid.indexOf(to);
            for (std::size_t other = 0; other < agent; ++other) {
                if (next[other] / 2 == index ||
                    (next[other] / 2 == now[agent] / 2 && now[other] / 2 == index)) {
                    return;
                }
            }
            next.push_back(2 * index + (retires ? 1 : 0));
            chooseMoves(now, next, cost + (retires ? 0 : 1));
            next.pop_back();
        };
        if (here == m_agents[agent].goal) {
            go(here, true);
        }
        for (int move = 0; move <= straightMoves && now[agent] % 2 == 0; ++move) {
            if (const Cell to = move < straightMoves ? here + moveSteps[move] : here;
                m_grid.isOpen(to)) {
                go(to, false);
            }
        }
    }

    const Grid& m_grid;
    std::span<const FleetAgent> m_agents;
    std::set<std::pair<int, State>> m_waiting;
};

const std::vector<FleetAgent> headOn{{{0, 1}, {6, 1}}, {{6, 1}, {0, 1}}};

} // namespace

class SolversTest : public QObject {
    Q_OBJECT

private slots:
    void onTinyGridsCbsIsOptimalAndLacamIsComplete() {
        const int rounds = std::max(qEnvironmentVariableIntValue("SHOAL_FLEET_ROUNDS"), 150);
        int compared = 0;
        int impossible = 0;
        for (int seed = 0; seed < rounds; ++seed) {
            const Grid grid = randomGrid(3 + seed % 3, 3, 0.25, std::uint64_t(seed));
            const int count = std::min(2 + seed % 2, scatterRoomOf(grid));
            const auto agents = withScatteredAgents(grid, {}, count, std::uint64_t(seed));
            const std::optional<int> best = JointSearch(grid, agents).leastCost();
            impossible += best ? 0 : 1;
            for (const FleetSettings& settings :
                 {FleetSettings{},
                  {.solver = FleetSolver::Prioritized},
                  {.solver = FleetSolver::Cbs, .maxWork = 300'000},
                  {.solver = FleetSolver::Cbs, .maxWork = 100'000, .isTextbook = true}}) {
                const FleetPlan plan = planFleet(grid, agents, settings);
                QCOMPARE(plan.status == FleetPlan::Status::Impossible, !best);
                QVERIFY(plan.isSolved() || !best || settings.solver != FleetSolver::Lacam);
                if (plan.isSolved()) {
                    QVERIFY2(faultsOf(grid, agents, plan.paths).empty(),
                             qPrintable(QString::number(seed)));
                    QVERIFY(sumOfCosts(plan.paths) >= *best && *best >= plan.lowerBound);
                    QCOMPARE(plan.lowerBound, lowerBoundOf(grid, agents));
                }
                if (plan.isSolved() && settings.solver == FleetSolver::Cbs) {
                    QCOMPARE(sumOfCosts(plan.paths), *best);
                    ++compared;
                }
            }
        }
        QVERIFY2(compared > rounds && impossible > rounds / 20,
                 qPrintable(QString("%1 %2").arg(compared).arg(impossible)));
    }

    void theImprovementsOfCbsChangeNoCostAndSaveWork() {
        const int rounds = std::max(qEnvironmentVariableIntValue("SHOAL_FLEET_ROUNDS"), 150);
        std::array<std::int64_t, 2> work{};
        for (int seed = 0; seed < rounds; ++seed) {
            const auto stream = std::uint64_t(seed);
            const Grid grid = seed % 2 == 0 ? randomGrid(9, 9, 0.1 * (seed % 3), stream)
                                            : generateMaze(11, 9, {.seed = stream, .loops = 0.4});
            const auto agents = withScatteredAgents(grid, {}, seed % 2 == 0 ? 12 : 5, stream);
            const FleetPlan plain = planFleet(
                grid, agents, {.solver = FleetSolver::Cbs, .maxWork = 500'000, .isTextbook = true});
            if (plain.isSolved()) {
                const FleetPlan full = planFleet(grid, agents, {.solver = FleetSolver::Cbs});
                QCOMPARE(sumOfCosts(full.paths), sumOfCosts(plain.paths));
                QVERIFY(faultsOf(grid, agents, full.paths).empty());
                work = {work[0] + plain.work, work[1] + full.work};
            }
        }
        QVERIFY(work[1] < work[0]);
    }

    void aCrossingInOpenSpaceTakesOneSplit() {
        const std::vector<FleetAgent> agents{{{0, 2}, {19, 17}}, {{2, 0}, {17, 19}}};
        const FleetPlan plan =
            planFleet(Grid(20, 20), agents, {.solver = FleetSolver::Cbs, .recordedExpansions = 9});
        QCOMPARE(sumOfCosts(plan.paths), plan.lowerBound + 1);
        QCOMPARE(plan.expansions.size(), 2U);
    }

    void lacamMovesHundredsAndImprovesWithEffort() {
        const Grid grid = randomGrid(32, 32, 0.1, 3);
        const auto agents = withScatteredAgents(grid, {}, 250, 3);
        const FleetPlan first = planFleet(grid, agents, {.improvementWork = 0});
        const FleetPlan better = planFleet(grid, agents);
        QVERIFY(faultsOf(grid, agents, first.paths).empty() &&
                faultsOf(grid, agents, better.paths).empty());
        QVERIFY(sumOfCosts(better.paths) < sumOfCosts(first.paths) * 9 / 10);
        QVERIFY(planFleet(grid, agents).paths == better.paths);
    }

    void eachFailureHasItsReason() {
        const Grid passing = gridOf(json("['@@@@@.@', '.......']"));
        QCOMPARE(sumOfCosts(planFleet(passing, headOn, {.solver = FleetSolver::Cbs}).paths), 17);
        VERIFY_CONTAINS(planFleet(passing, std::vector{headOn[1], headOn[0]},
                                  {.solver = FleetSolver::Prioritized})
                            .reason,
                        "leave none for agent 1");
        VERIFY_CONTAINS(
            planFleet(gridOf(json("['@@@@@@@', '.......']")), headOn, {.solver = FleetSolver::Cbs})
                .reason,
            "no plan exists");
        VERIFY_CONTAINS(planFleet(gridOf(json("['...@...', '...@...']")), headOn).reason,
                        "walls shut agent 0");
        VERIFY_CONTAINS(errorOf([&] {
                            planFleet(passing,
                                      std::vector<FleetAgent>{headOn[0], {{1, 1}, {6, 1}}});
                        }),
                        "the goal of agent 1: 6,1 is also the goal of agent 0");
        VERIFY_CONTAINS(
            errorOf([&] { planFleet(passing, std::vector<FleetAgent>{{{0, 0}, {6, 1}}}); }),
            "0,0 is in a wall");
    }

    void aLongPlanReportsItsProgress() {
        const Grid grid(16, 16);
        std::vector<double> shares;
        planFleet(grid, withScatteredAgents(grid, {}, 150, 1),
                  {.solver = FleetSolver::Cbs, .maxWork = 100'000},
                  Progress({}, [&](double share) { shares.push_back(share); }));
        QVERIFY(shares.size() > 5 && std::ranges::is_sorted(shares));
        QCOMPARE(shares.back(), 1);
    }

    void theLimitsHold() {
        const Grid grid(16, 16);
        const auto agents = withScatteredAgents(grid, {}, 150, 1);
        VERIFY_CONTAINS(
            planFleet(grid, agents, {.solver = FleetSolver::Cbs, .maxWork = 100'000}).reason,
            "limit of effort");
        VERIFY_CONTAINS(planFleet(grid, agents, {.maxBytes = 2000}).reason, "limit of memory");
        VERIFY_CONTAINS(
            planFleet(grid, agents, {.solver = FleetSolver::Cbs, .seconds = 0.01}).reason,
            "limit of time");
        const Grid wide(2000, 2000);
        VERIFY_CONTAINS(errorOf([&] { planFleet(wide, agents); }), "at most 52 agents, found 150");
        const std::stop_source stop;
        stop.request_stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 planFleet(grid, agents, {}, Progress(stop.get_token())));
    }
};

SHOAL_TEST(SolversTest)

} // namespace shoal::test

#include "solvers_test.moc"
