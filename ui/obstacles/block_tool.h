#pragma once

#include "viewport/drag_tool.h"

namespace shoal {

/// Draws an obstacle in a 3D scene. A drag on the floor or on a surface gives its base, and the
/// mouse then sets its height until the next click.
class BlockTool final : public DragTool {
public:
    using DragTool::DragTool;

    ToolInfo info() const override;
    /// The shape is "box", "wedge" or "cylinder".
    void setShape(std::string shape) { m_shape = std::move(shape); }

private:
    std::unique_ptr<Drag> dragOnMove(const Pointer& press) override;

    std::string m_shape = "box";
};

} // namespace shoal
