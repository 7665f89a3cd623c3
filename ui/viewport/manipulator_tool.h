#pragma once

#include "viewport/drag_tool.h"
#include "viewport/gizmo.h"

namespace shoal {

/// The kinds of on-screen controls that a tool offers.
struct Manipulators {
    std::optional<Gizmo::Mode> gizmo;
    /// The handles of the selected object, if only one is selected.
    bool handles = false;
    bool goalMarkers = false;
};

/// A tool that shows manipulators, highlights the one under the mouse, and lets the user drag it.
class ManipulatorTool : public DragTool {
public:
    ManipulatorTool(const ToolContext& context, Manipulators offered)
        : DragTool(context), m_offered(offered) {}

    void begin(const Pointer& pointer) override;
    void cancel() override;
    bool hover(const Pointer& pointer) override;
    Qt::CursorShape cursor() const override { return Qt::ArrowCursor; }
    void paint(QPainter& painter) const override;

protected:
    /// Returns the drag for a press that hit no manipulator. With a gizmo, a plain drag in a 2D
    /// scene is a rubber band.
    virtual std::unique_ptr<Drag> dragElsewhere(const Pointer& press);

    bool isOverGoalMarker() const { return m_target.goal.has_value(); }

private:
    /// The manipulator under the mouse. At most one member is set.
    struct Target {
        std::optional<std::size_t> handle;
        std::optional<Gizmo::Part> part;
        std::optional<ObjectId> goal;

        bool operator==(const Target&) const = default;
    };

    std::unique_ptr<Drag> dragOnMove(const Pointer& press) final;
    void click(const Pointer& press) final;

    std::optional<Placement> gizmoPlacement() const;
    std::optional<Gizmo> gizmo() const;
    std::vector<Handle> handles() const;
    std::optional<Handle> targetHandle() const;
    Target targetAt(Vec2 pixel) const;

    Manipulators m_offered;
    Target m_target;
    Vec2 m_hoverPixel{0};
};

} // namespace shoal
