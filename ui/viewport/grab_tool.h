#pragma once

#include "viewport/drag_tool.h"

namespace shoal {

/// Holds a body of the run, and throws it with the mouse's velocity. On cloth it holds a patch of
/// nodes, because a single node would only be pulled out of the sheet. It starts playback.
class GrabTool final : public DragTool {
public:
    using DragTool::DragTool;

    ToolInfo info() const override;
    void end(const Pointer& pointer) override;
    Qt::CursorShape cursor() const override;

private:
    std::unique_ptr<Drag> dragOnPress(const Pointer& press) override;
};

} // namespace shoal
