#pragma once

#include "viewport/drag_tool.h"

namespace shoal {

/// A click pins a node of a cloth or a spring mesh, or frees it, as one undo step.
class PinTool final : public DragTool {
public:
    using DragTool::DragTool;

    ToolInfo info() const override;

private:
    void click(const Pointer& press) override;
};

} // namespace shoal
