#pragma once

#include "viewport/camera_drag.h"
#include "viewport/drag_tool.h"

namespace shoal {

/// Moves the camera. The middle and right buttons use it, whichever tool is active.
class CameraTool final : public DragTool {
public:
    CameraTool(const ToolContext& context, bool mayOrbit)
        : DragTool(context), m_mayOrbit(mayOrbit) {}

    /// It has no button of its own, so there is nothing to present.
    ToolInfo info() const override { return {}; }

private:
    std::unique_ptr<Drag> dragOnMove(const Pointer& press) override {
        return dragCamera(context(), press, m_mayOrbit);
    }
    void click(const Pointer& /*press*/) override {}

    bool m_mayOrbit;
};

} // namespace shoal
