#pragma once

#include "viewport/manipulator_tool.h"

namespace shoal {

/// Selects with a rubber band. A drag on a selected object moves the selection.
class SelectTool final : public ManipulatorTool {
public:
    explicit SelectTool(const ToolContext& context)
        : ManipulatorTool(context, {.handles = true, .goalMarkers = true}) {}

    ToolInfo info() const override;

private:
    std::unique_ptr<Drag> dragElsewhere(const Pointer& press) override;
};

/// Moves the selection by its gizmo, or by a drag on an object itself.
class MoveTool final : public ManipulatorTool {
public:
    explicit MoveTool(const ToolContext& context)
        : ManipulatorTool(context,
                          {.gizmo = Gizmo::Mode::Move, .handles = true, .goalMarkers = true}) {}

    ToolInfo info() const override;

private:
    std::unique_ptr<Drag> dragElsewhere(const Pointer& press) override;
};

/// Rotates the selection about one of the world's axes.
class RotateTool final : public ManipulatorTool {
public:
    explicit RotateTool(const ToolContext& context)
        : ManipulatorTool(context, {.gizmo = Gizmo::Mode::Rotate}) {}

    ToolInfo info() const override;
};

/// Scales the selection, uniformly or along one of its own axes.
class ScaleTool final : public ManipulatorTool {
public:
    explicit ScaleTool(const ToolContext& context)
        : ManipulatorTool(context, {.gizmo = Gizmo::Mode::Scale}) {}

    ToolInfo info() const override;
};

} // namespace shoal
