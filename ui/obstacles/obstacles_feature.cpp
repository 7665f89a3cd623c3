#include "obstacles/obstacles_feature.h"

#include "obstacles/wall_tool.h"
#include "viewport/viewport_pane.h"

namespace shoal {

void registerObstacleTools(ViewportPane& pane) {
    pane.addTool(std::make_unique<WallTool>(pane.toolContext()));
}

} // namespace shoal
