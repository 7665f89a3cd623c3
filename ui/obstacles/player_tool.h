#pragma once

#include "viewport/drag_tool.h"

namespace shoal {

/// Steers the objects whose motion is of the kind `player`, by the mouse or by the keys. The run
/// records that like any other gesture.
class PlayerTool final : public DragTool {
public:
    using DragTool::DragTool;

    ToolInfo info() const override;
    bool takesKey(int key) const override;
    void setHeldKeys(const std::set<int>& keys) override;

protected:
    std::unique_ptr<Drag> dragOnPress(const Pointer& press) override;
};

} // namespace shoal
