#pragma once

#include "viewport/drag_tool.h"

namespace shoal {

/// Attracts all flocks to the mouse while the button is held, or with Shift repels them. It starts
/// playback.
class LureTool final : public DragTool {
public:
    using DragTool::DragTool;

    ToolInfo info() const override;

private:
    std::unique_ptr<Drag> dragOnPress(const Pointer& press) override;
};

} // namespace shoal
