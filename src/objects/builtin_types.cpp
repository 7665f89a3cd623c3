#include "objects/builtin_types.h"

#include "objects/group/group.h"
#include "objects/maze/maze.h"
#include "objects/particles/ball.h"
#include "objects/particles/cloud.h"
#include "objects/probe/probe.h"

namespace shoal {

const Catalog& builtinTypes() {
    static const Catalog catalog({ballType(), cloudType(), probeType(), mazeType(), groupType()});
    return catalog;
}

} // namespace shoal
