#include "objects/fleet/fleet_course.h"

#include "core/hash.h"
#include "core/stopwatch.h"
#include "core/text.h"
#include "fleet/feasible_ends.h"
#include "fleet/plan_text.h"

namespace shoal {
namespace {

constexpr std::size_t mostFaults = 1000;
constexpr std::size_t mostKeptPlans = 8;
/// CBS records this many expansions for Explain, or fewer for a large fleet.
constexpr int mostRecordedExpansions = 200;
constexpr int mostRecordedPaths = 10'000;

SharedCourse finished(FleetCourse course) {
    course.cost = sumOfCosts(course.paths);
    course.makespan = makespanOf(course.paths);
    Hasher hasher;
    for (const FleetPath& path : course.paths) {
        hasher.add(std::as_bytes(std::span(path)));
    }
    course.hash = hasher.value();
    return std::make_shared<const FleetCourse>(std::move(course));
}

void checkOpenedPlan(FleetCourse& course, const FleetKeys& keys) {
    course.faults = faultsOf(*course.grid, keys.agents, course.paths, mostFaults);
    course.warning =
        !course.faults.empty() ? concat("its plan has a fault at ", toText(course.faults.front()))
        : keys.hasEndsOfPlan
            ? "it has no agents of its own, so nothing checks where its plan's paths begin and end"
            : "";
}

bool staysGood(const FleetCourse& course, const Grid& grid, int step) {
    const Grid& before = *course.grid;
    const auto opensNothing = [](Terrain was, Terrain is) {
        return was != wallTerrain || is == wallTerrain;
    };
    return course.plan->isSolved() && before.width() == grid.width() &&
           std::ranges::equal(before.cells(), grid.cells(), opensNothing) &&
           std::ranges::all_of(course.paths, [&](const FleetPath& path) {
               return std::all_of(path.begin() +
                                      std::min<std::ptrdiff_t>(step, std::ssize(path) - 1),
                                  path.end(), [&](Cell cell) { return grid.isOpen(cell); });
           });
}

std::string warningOf(const FleetCourse& course, const FleetKeys& keys) {
    const Grid& grid = *course.grid;
    if (!course.plan->isSolved()) {
        return course.plan->reason;
    }
    if (!course.stranded.empty()) {
        const Cell goal = keys.agents[course.stranded.front()].goal;
        const std::size_t others = course.stranded.size() - 1;
        return concat("agent ", course.stranded.front(), " cannot reach its goal, since ", goal,
                      " ", grid.isOpen(goal) ? "is walled off" : whyBlocked(grid, goal),
                      others > 0 ? concat("; nor can ", others, " more") : "");
    }
    const std::optional<EndFault> fault =
        course.plannedAt == 0 ? firstEndFault(grid, keys.agents) : std::nullopt;
    return fault ? concat(toText(*fault), ", so it starts in the nearest free cell") : "";
}

} // namespace

Vec2 FleetCourse::placeOf(std::size_t agent, double step) const {
    const Cell from = cellAtStep(paths[agent], std::int64_t(step));
    const Cell to = cellAtStep(paths[agent], std::int64_t(step) + 1);
    return glm::mix(Vec2(from.x, from.y), Vec2(to.x, to.y), step - std::floor(step));
}

std::size_t FleetCourse::bytes() const {
    return sizeof *this + paths.size() * sizeof(FleetPath) + 2 * std::size_t(cost) * sizeof(Cell);
}

const CoursePlanner::KeptPlan& CoursePlanner::planOf(KeptPlan wanted, const Progress& progress) {
    const auto found = std::ranges::find_if(m_kept, [&](const KeptPlan& kept) {
        return kept.settings == wanted.settings && kept.agents == wanted.agents &&
               (kept.grid == wanted.grid || *kept.grid == *wanted.grid);
    });
    if (found != m_kept.end()) {
        return *found;
    }
    const Stopwatch stopwatch;
    wanted.plan = std::make_shared<const FleetPlan>(
        planFleet(*wanted.grid, wanted.agents, wanted.settings, progress));
    wanted.seconds = stopwatch.seconds();
    m_kept.resize(std::min(m_kept.size(), mostKeptPlans - 1));
    return m_kept.emplace_front(std::move(wanted));
}

void CoursePlanner::planFrom(FleetCourse& course, int step, const FleetKeys& keys,
                             const Progress& progress) {
    std::vector<FleetAgent> agents = keys.agents;
    for (std::size_t i = 0; i < agents.size(); ++i) {
        agents[i].start = cellAtStep(course.paths[i], step);
    }
    FeasibleEnds ends = feasibleEnds(*course.grid, agents);
    FleetSettings settings = keys.settingsFor(course.solver.value_or(keys.solver));
    settings.recordedExpansions =
        std::min(mostRecordedExpansions, mostRecordedPaths / int(agents.size() + 1));
    const KeptPlan& kept = planOf({course.grid, ends.agents, settings}, progress);
    for (std::size_t i = 0; i < agents.size(); ++i) {
        FleetPath& path = course.paths[i];
        const FleetPath rest =
            kept.plan->isSolved() ? kept.plan->paths[i] : FleetPath{ends.agents[i].start};
        if (rest.size() > 1 || rest.front() != path.back() || std::ssize(path) > step) {
            path.resize(std::size_t(step), Cell(path.back()));
            path.insert(path.end(), rest.begin(), rest.end());
        }
    }
    course.plan = kept.plan;
    course.plannedAt = step;
    course.seconds = kept.seconds;
    course.stranded = std::move(ends.stranded);
    course.warning = warningOf(course, keys);
}

SharedCourse CoursePlanner::first(const FleetKeys& keys, std::optional<FleetSolver> solver,
                                  const std::shared_ptr<const Grid>& grid,
                                  const Progress& progress) {
    FleetCourse course{.grid = grid, .solver = solver};
    if (solver) {
        for (const FleetAgent& agent : keys.agents) {
            course.paths.push_back({agent.start});
        }
        planFrom(course, 0, keys, progress);
    } else {
        course.paths = readPlan(keys.plan);
        course.plan = std::make_shared<const FleetPlan>(
            FleetPlan{.status = FleetPlan::Status::Solved,
                      .lowerBound = lowerBoundOf(*grid, keys.agents, progress)});
        checkOpenedPlan(course, keys);
    }
    course.lowerBound = course.plan->lowerBound;
    return finished(std::move(course));
}

SharedCourse CoursePlanner::after(const SharedCourse& before, const FleetKeys& keys,
                                  const std::shared_ptr<const Grid>& grid, int step,
                                  const Progress& progress) {
    if (before->grid == grid) {
        return before;
    }
    FleetCourse course = *before;
    course.grid = grid;
    if (!course.solver) {
        checkOpenedPlan(course, keys);
    } else if (*before->grid != *grid && !staysGood(*before, *grid, step)) {
        planFrom(course, step, keys, progress);
    }
    return finished(std::move(course));
}

} // namespace shoal
