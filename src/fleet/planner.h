#pragma once

#include "core/progress.h"
#include "fleet/plan.h"

#include <optional>
#include <string>

namespace shoal {

enum class FleetSolver {
    /// LaCAM, which is complete, followed by large-neighbourhood search.
    Lacam,
    /// Conflict-based search, which finds the least sum of costs.
    Cbs,
    /// Plans the agents in their order, each round the earlier ones. It can fail where a plan
    /// exists.
    Prioritized
};

/// Returns the display name, such as "CBS".
std::string toText(FleetSolver solver);

/// Chooses a solver and limits its effort. Work is counted in the steps of the solver's searches,
/// so the same settings always give the same plan, unless `seconds` is set.
struct FleetSettings {
    FleetSolver solver = FleetSolver::Lacam;
    /// The work after which a solver gives up.
    std::int64_t maxWork = 100'000'000;
    /// The work that Lacam may spend on improving its first plan.
    std::int64_t improvementWork = 1'000'000;
    /// A limit on the wall-clock time, which replaces both limits on work.
    std::optional<double> seconds;
    /// The memory that a solver's search tree may take, in bytes.
    std::size_t maxBytes = std::size_t{1} << 30;
    /// Whether Cbs runs as textbooks give it: it splits on the first conflict, with one constraint
    /// on each side, and has no heuristic.
    bool isTextbook = false;
    /// How many of its first expansions Cbs records in FleetPlan::expansions.
    int recordedExpansions = 0;
    std::uint64_t seed = 0;

    bool operator==(const FleetSettings&) const = default;
};

/// What Cbs did with one node of its constraint tree. Nodes count from 0 in the order of their
/// creation.
struct CbsExpansion {
    struct Conflict {
        int agent = 0;
        int other = 0;
        int step = 0;
        /// The cells of the two agents at that step. They differ for a swap.
        Cell cell;
        Cell otherCell;
        std::string text;
    };
    struct Branch {
        /// The constraint in words.
        std::string text;
        int agent = 0;
        /// The new node. There is none if no path keeps the constraint, or if the branch is a
        /// bypass.
        std::optional<int> node;
        std::int64_t cost = 0;
        /// Whether the branch has the same cost and fewer conflicts, so that its paths replace the
        /// node's own and the tree does not grow.
        bool isBypass = false;
    };

    int node = 0;
    std::int64_t cost = 0;
    /// The heuristic: how much more than `cost` any plan below this node must cost.
    std::int64_t heuristic = 0;
    std::vector<FleetPath> paths;
    /// The node is the answer if it has no conflict.
    std::optional<Conflict> conflict;
    std::vector<Branch> branches;
};

struct FleetPlan {
    enum class Status {
        Solved,
        /// It is proved that no plan exists.
        Impossible,
        /// The solver found no plan, but there may be one.
        GaveUp
    };

    Status status = Status::GaveUp;
    /// Why there is no plan.
    std::string reason;
    /// One path for each agent if it is solved, which ends at the agent's last arrival.
    std::vector<FleetPath> paths;
    /// The sum of the agents' own shortest paths, without those that have none.
    std::int64_t lowerBound = 0;
    std::int64_t work = 0;
    std::vector<CbsExpansion> expansions;

    bool isSolved() const { return status == Status::Solved; }
};

/// The most agents in one plan.
inline constexpr std::size_t maxFleetAgents = 10'000;
/// The most entries of 4 bytes in the tables of distances, which have one for each agent and each
/// open cell.
inline constexpr std::int64_t maxFleetDistances = 250'000'000;

/// Returns the sum of the agents' own shortest paths, without those that have none.
std::int64_t lowerBoundOf(const Grid& grid, std::span<const FleetAgent> agents,
                          const Progress& progress = {});

/// Plans paths without collisions. Throws Error for a fault of `firstEndFault` and past a limit,
/// and throws Cancelled if `progress` is cancelled.
FleetPlan planFleet(const Grid& grid, std::span<const FleetAgent> agents,
                    const FleetSettings& settings = {}, const Progress& progress = {});

} // namespace shoal
