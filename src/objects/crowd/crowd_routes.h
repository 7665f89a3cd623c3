#pragma once

#include "navigation/flat_ground.h"
#include "objects/crowd/crowd_settings.h"
#include "sim/scheduled.h"

namespace shoal {

/// Whether two pointers stem from the same build of a ground. Two builds may share a cached result,
/// and a run must not depend on whether they do.
inline bool isSameGround(const std::shared_ptr<const Ground>& a,
                         const std::shared_ptr<const Ground>& b) {
    return !a.owner_before(b) && !b.owner_before(a);
}

/// Keeps a crowd's ground, and the ways over it to its goals, up to date. The ways are searched in
/// the background, and agents keep to the old ones meanwhile. Walls count at once.
class CrowdRoutes {
public:
    /// Finds the first ways at once. Throws Error if there is no ground, or too many goals.
    void start(const CrowdSettings& settings, const Context& context);
    /// Notices changes of the ground and the goals.
    void beginStep(const CrowdSettings& settings, const Context& context);
    void endStep(const Context& context) { m_plan.collect(context); }

    const std::shared_ptr<const Ground>& ground() const {
        return m_flat ? m_ground : m_plan.value()->ground;
    }
    /// The listed agents' own goals come first, and then the crowd's goal or its waypoints.
    std::span<const Destination> destinations() const { return m_plan.value()->destinations; }
    std::uint32_t ownGoalCount() const { return std::uint32_t(m_ownGoals->size()); }
    /// Returns the index of the destination that is a listed agent's own goal.
    std::uint32_t indexOfOwnGoal(const Vec3& goal) const;
    bool isBusy() const { return m_plan.isBusy(); }

    void hash(Hasher& hasher) const { m_plan.hash(hasher); }
    std::size_t bytes() const { return m_plan.value()->bytes; }

private:
    struct Plan {
        std::shared_ptr<const Ground> ground;
        std::vector<Vec3> sharedGoals;
        bool areWaypoints = false;
        double leavingRange = 0;
        std::vector<Destination> destinations;
        std::size_t bytes = 0;
    };

    void updateGround(const CrowdSettings& settings, const Context& context);
    Plan wantedPlan(const CrowdSettings& settings, const Context& context) const;
    Scheduled<Plan>::Work workFor(Plan plan, int dimensions) const;

    /// The ground as it is now. If it is flat, `m_flat` points to it too.
    std::shared_ptr<const Ground> m_ground;
    const FlatGround* m_flat = nullptr;
    /// These are sorted, and all different.
    std::shared_ptr<const std::vector<Vec3>> m_ownGoals;
    Scheduled<Plan> m_plan;
};

} // namespace shoal
