#pragma once

// A roadmap doubles its nodes while the bodies that follow it have no way to its goal.

#include "navigation/goal_field.h"

namespace shoal {

struct Traveller {
    Vec3 position;
    double radius;
};

/// Returns whether the field's roadmap may still grow, and has a goal that it could reach. `rules`
/// are those with which it began.
bool canGrow(const GoalField& field, const RoadmapRules& rules);

/// Returns whether it can grow, and more than a quarter of the travellers have no way to the goal.
bool needsMoreNodes(const GoalField& field, const RoadmapRules& rules,
                    std::span<const Traveller> travellers);

} // namespace shoal
