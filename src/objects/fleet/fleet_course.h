#pragma once

#include "core/vectors.h"
#include "fleet/plan_check.h"
#include "objects/fleet/fleet_settings.h"
#include "sim/caches.h"

#include <deque>

namespace shoal {

/// What a fleet's agents have done and will do under one solver, as of one state of the maze. It
/// never changes; a change of the maze leads to another course.
struct FleetCourse {
    std::shared_ptr<const Grid> grid;
    /// There is none for a plan that was opened.
    std::optional<FleetSolver> solver;
    /// One for each agent, from step 0. Without a plan, they end where the agents stand.
    std::vector<FleetPath> paths;
    /// The latest plan, which begins at the step `plannedAt`.
    std::shared_ptr<const FleetPlan> plan;
    int plannedAt = 0;
    /// The wall-clock time that it took.
    double seconds = 0;
    /// The sum of the agents' own shortest paths, on the maze as it was at first.
    std::int64_t lowerBound = 0;
    std::int64_t cost = 0;
    int makespan = 0;
    /// The agents that cannot reach their goals.
    std::vector<int> stranded;
    /// The first faults of a plan that was opened.
    std::vector<PlanFault> faults;
    std::string warning;
    std::uint64_t hash = 0;

    bool reachesAllGoals() const { return plan->isSolved() && stranded.empty(); }
    /// Returns an agent's column and row at a time that is counted in steps.
    Vec2 placeOf(std::size_t agent, double step) const;
    std::size_t bytes() const;
};

using SharedCourse = std::shared_ptr<const FleetCourse>;

/// Makes courses, and keeps the latest plans, so that a rewind or an edit need not plan again.
class CoursePlanner final : public Cache {
public:
    /// These throw Error past a limit of the solvers.
    SharedCourse first(const FleetKeys& keys, std::optional<FleetSolver> solver,
                       const std::shared_ptr<const Grid>& grid, const Progress& progress);
    /// Returns the course after the maze has changed. The agents plan again from where they are at
    /// `step`, unless the change only adds walls that are not in their way.
    SharedCourse after(const SharedCourse& before, const FleetKeys& keys,
                       const std::shared_ptr<const Grid>& grid, int step, const Progress& progress);

private:
    struct KeptPlan {
        std::shared_ptr<const Grid> grid;
        std::vector<FleetAgent> agents;
        FleetSettings settings;
        std::shared_ptr<const FleetPlan> plan;
        double seconds = 0;
    };

    const KeptPlan& planOf(KeptPlan wanted, const Progress& progress);
    void planFrom(FleetCourse& course, int step, const FleetKeys& keys, const Progress& progress);

    std::deque<KeptPlan> m_kept;
};

} // namespace shoal
