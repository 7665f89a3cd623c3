#include "viewport/manipulator_tool.h"

#include "viewport/goal_marker.h"
#include "viewport/handles.h"
#include "viewport/selecting.h"
#include "viewport/transform_drags.h"
#include "viewport/viewport_overlay.h"

namespace shoal {

void ManipulatorTool::begin(const Pointer& pointer) {
    hover(pointer);
    DragTool::begin(pointer);
}

void ManipulatorTool::cancel() {
    DragTool::cancel();
    m_target = {};
}

bool ManipulatorTool::hover(const Pointer& pointer) {
    m_hoverPixel = pointer.pixel;
    const Target before = std::exchange(m_target, targetAt(pointer.pixel));
    return before != m_target;
}

void ManipulatorTool::paint(QPainter& painter) const {
    const Document& document = context().document;
    const Camera& camera = context().camera;
    if (const std::optional<Gizmo> shown = gizmo()) {
        shown->paint(painter, m_target.part);
    }
    // Handles come from the run, so during a move they would trail behind the gizmo.
    if (!isDragging() || m_target.handle) {
        paintHandles(painter, handles(), camera, m_target.handle);
    }
    if (isDragging()) {
        DragTool::paint(painter);
    } else if (m_target.goal) {
        paintReadout(painter, tr("Drag the goal"), m_hoverPixel, camera);
    } else if (const std::optional<Handle> handle = targetHandle()) {
        paintReadout(painter, labelOf(*handle, document, document.selection().front()),
                     m_hoverPixel, camera);
    }
}

std::unique_ptr<Drag> ManipulatorTool::dragOnMove(const Pointer& press) {
    Document& document = context().document;
    if (const std::optional<Handle> handle = targetHandle()) {
        return dragHandle(document, document.selection().front(), *handle, press);
    }
    if (const Picture* picture = m_target.goal ? context().frame().find(*m_target.goal) : nullptr;
        picture && picture->marker) {
        return dragGoalMarker(context(), picture->object, press);
    }
    if (const std::optional<Placement> placement = gizmoPlacement(); placement && m_target.part) {
        return dragGizmo(document, *m_offered.gizmo, *placement, *m_target.part, press);
    }
    return dragElsewhere(press);
}

std::unique_ptr<Drag> ManipulatorTool::dragElsewhere(const Pointer& press) {
    return m_offered.gizmo && context().frame().dimensions == 2 && !press.shift
               ? dragRubberBand(context(), press)
               : DragTool::dragOnMove(press);
}

void ManipulatorTool::click(const Pointer& press) {
    const std::optional<Hit> hit =
        m_target.goal ? Hit{*m_target.goal} : pickForSelection(context().frame(), press);
    // A click on a manipulator with nothing behind it keeps the selection.
    if (hit || m_target == Target()) {
        selectByClick(context(), press, hit);
    }
}

std::optional<Placement> ManipulatorTool::gizmoPlacement() const {
    return m_offered.gizmo ? Gizmo::placeFor(context().document, *m_offered.gizmo) : std::nullopt;
}

std::optional<Gizmo> ManipulatorTool::gizmo() const {
    const std::optional<Placement> placement = gizmoPlacement();
    const Frame& frame = context().frame();
    // While a boid is watched, the gizmo at its flock's starting point would be in the way.
    if (!placement || frame.watched()) {
        return std::nullopt;
    }
    return Gizmo(*m_offered.gizmo, *placement, context().camera, frame.dimensions,
                 selectionWithChildren(context().document).size() == 1);
}

std::vector<Handle> ManipulatorTool::handles() const {
    const std::vector<ObjectId>& selection = context().document.selection();
    const Picture* picture = m_offered.handles && selection.size() == 1
                                 ? context().frame().find(selection.front())
                                 : nullptr;
    return picture ? handlesInSight(*picture, context().camera) : std::vector<Handle>();
}

std::optional<Handle> ManipulatorTool::targetHandle() const {
    // A newer frame may have fewer handles than the one that was hit.
    const std::vector<Handle> all = handles();
    return m_target.handle && *m_target.handle < all.size() ? std::optional(all[*m_target.handle])
                                                            : std::nullopt;
}

auto ManipulatorTool::targetAt(Vec2 pixel) const -> Target {
    const Camera& camera = context().camera;
    if (const std::optional<ObjectId> goal =
            m_offered.goalMarkers ? goalAt(context().frame(), camera, pixel) : std::nullopt) {
        return {.goal = goal};
    }
    const std::optional<Gizmo> shown = gizmo();
    const std::optional<Gizmo::Part> part = shown ? shown->partAt(pixel) : std::nullopt;
    const std::optional<std::size_t> handle = handleAt(handles(), camera, pixel);
    // The gizmo's hub wins over handles. From far away they all lie on it, and would otherwise keep
    // the object from being moved.
    return handle && part != Gizmo::Part{Gizmo::Part::Kind::Hub} ? Target{.handle = handle}
                                                                 : Target{.part = part};
}

} // namespace shoal
