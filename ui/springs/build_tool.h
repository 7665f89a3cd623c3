#pragma once

#include "springs/spring_mesh_model.h"
#include "viewport/drag_tool.h"

namespace shoal {

/// Edits the initial shape of the selected spring mesh, or creates a new mesh. A click selects a
/// part or adds a node, a drag adds a spring, and Shift+drag moves a node.
///
/// New nodes go on a working plane: the axis-aligned plane that faces the camera best, through the
/// selected node or else the mesh's origin. For a new mesh it passes through the middle of the
/// floor.
class BuildTool final : public DragTool {
public:
    BuildTool(const ToolContext& context, SpringMeshModel& model)
        : DragTool(context), m_model(model) {}

    ToolInfo info() const override;
    void begin(const Pointer& pointer) override;
    void deleteParts() override { m_model.deleteParts(); }
    void paint(QPainter& painter) const override;

private:
    std::unique_ptr<Drag> dragOnMove(const Pointer& press) override;
    void click(const Pointer& press) override;

    SpringMeshModel& m_model;
};

} // namespace shoal
