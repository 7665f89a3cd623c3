#include "navigation/roadmap_growth.h"

#include "core/limits.h"

#include <algorithm>

namespace shoal {

bool canGrow(const GoalField& field, const RoadmapRules& rules) {
    const Roadmap& roadmap = *field.roadmap();
    // Edges of a fixed length grow with the square of the nodes.
    const bool edgesFit =
        rules.connectionRadius == 0 || 16 * roadmap.edgeCount() < limits::roadmapEdges;
    return 2 * roadmap.wantedNodes() <= limits::grownRoadmapNodes && edgesFit &&
           std::ssize(roadmap.nodes()) == roadmap.wantedNodes() && field.goal() &&
           roadmap.space().clearanceAt(*field.goal(), 0, 0) >= 0;
}

bool needsMoreNodes(const GoalField& field, const RoadmapRules& rules,
                    std::span<const Traveller> travellers) {
    const auto isLost = [&](const Traveller& traveller) {
        return !field.bearingAt(traveller.position, traveller.radius);
    };
    return canGrow(field, rules) &&
           4 * std::ranges::count_if(travellers, isLost) > std::ssize(travellers);
}

} // namespace shoal
