#include "objects/builtin_types.h"

#include "objects/crowd/counting_line.h"
#include "objects/crowd/crowd.h"
#include "objects/crowd/navmesh_object.h"
#include "objects/fleet/fleet.h"
#include "objects/flock/flock.h"
#include "objects/flock/roadmap_object.h"
#include "objects/forces/formula_force.h"
#include "objects/forces/medium.h"
#include "objects/forces/point_force.h"
#include "objects/forces/vortex.h"
#include "objects/forces/wind.h"
#include "objects/group/group.h"
#include "objects/logic/parameter.h"
#include "objects/logic/trigger.h"
#include "objects/maze/maze.h"
#include "objects/obstacle/obstacle.h"
#include "objects/particles/ball.h"
#include "objects/particles/cloud.h"
#include "objects/particles/emitter.h"
#include "objects/particles/explosion.h"
#include "objects/probe/probe.h"
#include "objects/springs/cloth.h"
#include "objects/springs/spring_mesh.h"

namespace shoal {

std::vector<ObjectType> builtinTypeList() {
    return {ballType(),       cloudType(),        emitterType(),      explosionType(),
            springMeshType(), clothType(),        flockType(),        roadmapType(),
            crowdType(),      navmeshType(),      countingLineType(), fleetType(),
            attractorType(),  repellorType(),     windType(),         vortexType(),
            mediumType(),     formulaForceType(), obstacleType(),     probeType(),
            mazeType(),       parameterType(),    triggerType(),      groupType()};
}

std::vector<ToolName> builtinTools() {
    return {{"move", "Move"},     {"select", "Select"}, {"rotate", "Rotate"}, {"scale", "Scale"},
            {"grab", "Grab"},     {"knife", "Knife"},   {"pin", "Pin"},       {"lure", "Lure"},
            {"goal", "Goal"},     {"build", "Build"},   {"wall", "Wall"},     {"block", "Block"},
            {"player", "Player"}, {"start", "Start"}};
}

const Catalog& builtinTypes() {
    static const Catalog catalog(builtinTypeList(), builtinTools());
    return catalog;
}

} // namespace shoal
