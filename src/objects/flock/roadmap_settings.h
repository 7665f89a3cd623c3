#pragma once

#include "navigation/roadmap.h"
#include "scene/property_table.h"

namespace shoal {

inline constexpr std::string_view roadmapTypeName = "roadmap";

/// The keys of a roadmap object. The help texts in `roadmapTable` describe each one.
struct RoadmapSettings : RoadmapRules {
    std::optional<Vec3> goal;
    std::vector<Vec3> waypoints;
    /// The fraction of the boids that must arrive before a new goal is picked, or 0 for never.
    double nextGoalAt = 0;
    std::optional<Box> region;
    bool showNodes = false;
    bool showEdges = false;
    bool showTree = false;
    bool showField = false;
};

const PropertyTable<RoadmapSettings>& roadmapTable();
/// Reads a roadmap's settings. With waypoints, `next_goal_at` has another default.
RoadmapSettings readRoadmap(const Value& keys);

} // namespace shoal
