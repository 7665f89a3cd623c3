#pragma once

#include "crowd/walker.h"
#include "scene/property_table.h"

namespace shoal {

inline constexpr std::string_view crowdTypeName = "crowd";

struct ListedAgent {
    Vec3 position{0};
    std::optional<Vec3> goal;
};

/// The keys of a crowd. The help texts in `crowdTable` describe each one.
struct CrowdSettings : WalkingRules {
    int count = 100;
    std::string follow;
    std::optional<Vec3> goal;
    std::vector<Vec3> waypoints;
    double speedNoise = 0;
    std::optional<Box> region;
    std::vector<ListedAgent> agents;
    bool showDensity = false;
    double trail = 0;
};

const PropertyTable<CrowdSettings>& crowdTable();

} // namespace shoal
