#pragma once

#include "viewport/drag_tool.h"

namespace shoal {

/// Cuts the threads and springs under the stroke, at every depth. It starts playback.
class KnifeTool final : public DragTool {
public:
    using DragTool::DragTool;

    ToolInfo info() const override;

private:
    std::unique_ptr<Drag> dragOnMove(const Pointer& press) override;
};

} // namespace shoal
