#include "objects/flock/roadmap_settings.h"

#include "objects/waypoints.h"
#include "scene/world_settings.h"

namespace shoal {
namespace {

constexpr double nextWaypointAt = 0.8;

/// The first waypoint shows the default that `next_goal_at` then has.
Value withWaypointAdded(const KeyEdit& edit) {
    const Value keys = withWaypointInSight(edit);
    return keys.find("next_goal_at") || keys["waypoints"].items().empty()
               ? keys
               : keys.with("next_goal_at", nextWaypointAt);
}

} // namespace

RoadmapSettings readRoadmap(const Value& keys) {
    RoadmapSettings settings = roadmapTable().read(keys);
    if (!settings.waypoints.empty() && !keys.find("next_goal_at")) {
        settings.nextGoalAt = nextWaypointAt;
    }
    return settings;
}

const PropertyTable<RoadmapSettings>& roadmapTable() {
    using S = RoadmapSettings;
    const Range lengths{0, limits::magnitude};
    static const auto table =
        PropertyTable<S>()
            .add(&S::goal,
                 {.key = "goal",
                  .label = "Goal",
                  .unit = "m",
                  .help = "Where the flocks that follow it go, in the world's coordinates."},
                 optionalCodec<Vec3>())
            .add(&S::waypoints,
                 {.key = "waypoints",
                  .label = "Waypoints",
                  .help = "Goals that it takes in turn, round and round, in place of `goal`. With "
                          "them, `next_goal_at` is 0.8 by default.",
                  .completeEdit = withWaypointAdded},
                 listCodec(codecOf<Vec3>(), {.label = "Waypoint", .unit = "m"}))
            .add(&S::nextGoalAt,
                 {.key = "next_goal_at",
                  .label = "Next goal at",
                  .range = {0, 1},
                  .help =
                      "Once this share of its boids has arrived, it picks a new goal. 0 is never.",
                  .zeroMeans = "Never"})
            .add(&S::nodes, {.key = "nodes",
                             .label = "Nodes",
                             .range = {1, limits::roadmapNodes},
                             .help = "The least number of nodes. It adds more by itself while a "
                                     "flock that follows it has no way to the goal."})
            .add(&S::candidates,
                 {.key = "candidates",
                  .label = "Candidates",
                  .range = {1, 100},
                  .help = "Of this many random points, the one furthest from the other nodes "
                          "becomes the next node. More candidates spread the nodes more evenly."})
            .add(&S::connectionRadius, {.key = "connection_radius",
                                        .label = "Edge length",
                                        .unit = "m",
                                        .range = lengths,
                                        .help = "Nodes this near are joined if they see each "
                                                "other. 0 chooses it from the density.",
                                        .zeroMeans = "Auto"})
            .add(&S::clearance, {.key = "clearance",
                                 .label = "Clearance",
                                 .unit = "m",
                                 .range = lengths,
                                 .help = "How far nodes and edges stay from obstacles. Keep it "
                                         "above the boids' radius."})
            .add(&S::showNodes, {.key = "show_nodes",
                                 .label = "Show nodes",
                                 .help = "Red ones have no way to the goal."})
            .add(&S::showEdges, {.key = "show_edges",
                                 .label = "Show edges",
                                 .help = "Between the nodes that see each other."})
            .add(&S::showTree,
                 {.key = "show_tree",
                  .label = "Show tree",
                  .help = "Each node's shortest way, coloured by its distance from the goal."})
            .add(
                &S::showField,
                {.key = "show_field",
                 .label = "Show field",
                 .help = "Arrows that show the direction in which a boid is guided at each point."})
            .add(
                &S::region,
                {.key = "region",
                 .label = "Own region",
                 .help = "Where its nodes go, in the world's coordinates. Without one, the bounds.",
                 .follows = Follows::Region},
                optionalCodec(boxTable({{-4, 1, -4}, {4, 9, 4}}).codec()))
            .section({"Look"}, {"show_nodes", "show_edges", "show_tree", "show_field"})
            .section({"Sampling", true}, {"candidates", "connection_radius"});
    return table;
}

} // namespace shoal
