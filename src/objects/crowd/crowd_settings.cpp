#include "objects/crowd/crowd_settings.h"

#include "objects/waypoints.h"
#include "scene/world_settings.h"

namespace shoal {
namespace {

Codec<ListedAgent> listedAgentCodec() {
    return PropertyTable<ListedAgent>()
        .add(&ListedAgent::position,
             {.key = "position",
              .label = "Position",
              .unit = "m",
              .help = "Relative to the object. In 3D it is the agent's feet."})
        .add(&ListedAgent::goal,
             {.key = "goal",
              .label = "Own goal",
              .unit = "m",
              .help = "In the world's coordinates. Without one, it takes the crowd's."},
             optionalCodec<Vec3>())
        .codec();
}

PropertyTable<CrowdSettings> makeCrowdTable() {
    using S = CrowdSettings;
    const Range sizes{1e-4, 1e4};
    return PropertyTable<S>()
        .add(&S::count, {.key = "count",
                         .label = "Count",
                         .range = {0, limits::particles},
                         .help = "How many start at random, unless agents are listed.",
                         .restarts = true})
        .add(&S::follow,
             {.key = "follow",
              .label = "Walks on",
              .help = "A maze or a navmesh. Without one it walks on the floor, or in 2D on the "
                      "plane, round all obstacles.",
              .restarts = true,
              .linksItself = true},
             referenceCodec({"navmesh", "maze"}))
        .add(
            &S::goal,
            {.key = "goal",
             .label = "Goal",
             .unit = "m",
             .help = "Where they go, in the world's coordinates. Without one, to the maze's goal."},
            optionalCodec<Vec3>())
        .add(&S::waypoints,
             {.key = "waypoints",
              .label = "Waypoints",
              .help =
                  "Goals that each agent takes in turn, round and round, in place of `goal`. It "
                  "has arrived once it has reached the last one.",
              .completeEdit = withWaypointInSight},
             listCodec(codecOf<Vec3>(), {.label = "Waypoint", .unit = "m"}))
        .add(&S::onArrival,
             {.key = "on_arrival",
              .label = "On arrival",
              .help = "Whether they stand packed round their goal, or are removed within a metre "
                      "of it."},
             choiceCodec<S::OnArrival>(
                 {{S::OnArrival::Stop, "stop", "Stop"}, {S::OnArrival::Leave, "leave", "Leave"}}))
        .add(&S::radius, {.key = "radius",
                          .label = "Radius",
                          .unit = "m",
                          .range = sizes,
                          .help = "Of each agent's body, which is an upright cylinder.",
                          .restarts = true})
        .add(&S::height, {.key = "height",
                          .label = "Height",
                          .unit = "m",
                          .range = {0, 1e5},
                          .help = "In 3D, an agent passes under what is higher. 0 is 7.2 radii.",
                          .zeroMeans = "Auto"})
        .add(&S::speed, {.key = "speed",
                         .label = "Speed",
                         .unit = "m/s",
                         .range = sizes,
                         .help = "On open ground. Ground that costs n times as much is walked n "
                                 "times as slowly.",
                         .usualMax = 6})
        .add(&S::speedNoise,
             {.key = "speed_noise",
              .label = "Speed noise",
              .range = {0, 0.9},
              .help = "Each agent's speed differs by up to this share, either way."})
        .add(&S::timeGap,
             {.key = "time_gap",
              .label = "Time gap",
              .unit = "s",
              .range = {0, 60},
              .help = "How long an agent stays behind the one ahead. 0 chooses it from "
                      "the radius and the speed.",
              .zeroMeans = "Auto",
              .usualMax = 2})
        .add(&S::showDensity, {.key = "show_density",
                               .label = "Show density",
                               .help = "Colours the floor by the agents for each square metre."})
        .add(&S::trail, {.key = "trail",
                         .label = "Trail",
                         .unit = "s",
                         .range = {0, 60},
                         .help = "How long a trace each leaves behind."})
        .add(&S::region,
             {.key = "region",
              .label = "Own region",
              .help = "Where they start, in the world's coordinates. Without one, they start round "
                      "the start of their maze, or else anywhere.",
              .restarts = true,
              .follows = Follows::Region},
             optionalCodec(boxTable({{-4, 0, -4}, {4, 2, 4}}).codec()))
        .add(&S::agents,
             {.key = "agents",
              .label = "Agents",
              .help = "Each agent's own start and goal, instead of a count.",
              .restarts = true},
             listCodec(listedAgentCodec(), {.label = "Agent", .firstNumber = 0}))
        .section({"Body"}, {"radius", "height", "speed", "speed_noise", "time_gap"})
        .section({"Look"}, {"show_density", "trail"})
        .section({"Start", true}, {"region", "agents"});
}

} // namespace

const PropertyTable<CrowdSettings>& crowdTable() {
    static const PropertyTable<CrowdSettings> table = makeCrowdTable();
    return table;
}

} // namespace shoal
