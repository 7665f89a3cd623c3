#pragma once

namespace shoal {

class ViewportPane;

/// Adds the Wall tool.
void registerObstacleTools(ViewportPane& pane);

} // namespace shoal
