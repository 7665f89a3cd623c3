#pragma once

#include "viewport/drag_tool.h"

namespace shoal {

/// Draws a wall in a 2D scene: a thin box from the press to the release.
class WallTool final : public DragTool {
public:
    using DragTool::DragTool;

    ToolInfo info() const override;

private:
    std::unique_ptr<Drag> dragOnMove(const Pointer& press) override;
};

} // namespace shoal
