#include "objects/builtin_types.h"

#include "objects/ball/ball.h"
#include "objects/group/group.h"
#include "objects/maze/maze.h"

namespace shoal {

const Catalog& builtinTypes() {
    static const Catalog catalog({ballType(), mazeType(), groupType()});
    return catalog;
}

} // namespace shoal
