#pragma once

#include "viewport/tool.h"

namespace shoal {

/// Moves the selection by one snap step for an arrow key, along the world axis that best matches
/// the arrow on the screen. In the perspective view the arrows keep to the floor, and Page Up and
/// Page Down move vertically. With `isFine` the step is a tenth as long. Returns false for any
/// other key.
bool nudgeSelection(const ToolContext& context, int key, bool isFine);

} // namespace shoal
