#pragma once

#include "viewport/camera_drag.h"
#include "viewport/drag_tool.h"

namespace shoal {

/// Orbits the camera. The middle button uses it, whichever tool is active.
class CameraTool final : public DragTool {
public:
    using DragTool::DragTool;

    /// It has no button of its own, so there is nothing to present.
    ToolInfo info() const override { return {}; }

private:
    std::unique_ptr<Drag> dragOnMove(const Pointer& press) override {
        return dragCamera(context(), press, true);
    }
    void click(const Pointer& /*press*/) override {}
};

} // namespace shoal
