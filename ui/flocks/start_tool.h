#pragma once

#include "viewport/drag_tool.h"

namespace shoal {

/// Puts the region in which crowds and flocks start on the floor under the mouse.
class StartTool final : public DragTool {
public:
    using DragTool::DragTool;

    ToolInfo info() const override;
    Qt::CursorShape cursor() const override { return Qt::CrossCursor; }

private:
    std::unique_ptr<Drag> dragOnPress(const Pointer& press) override;
};

} // namespace shoal
