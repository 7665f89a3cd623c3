#include "viewport/object_tools.h"

#include "viewport/selecting.h"
#include "viewport/transform_drags.h"

namespace shoal {

namespace {

/// Whether a drag at `point` should move the object although it is not selected. A drag on a spray
/// of particles, or on something that fills the view, is more likely meant for the camera.
bool isDirectlyDraggable(const Picture& picture, const Vec3& point, const Camera& camera) {
    const double pixel = camera.metresPerPixel(point);
    return !picture.hasBodyDetails && picture.extent &&
           picture.extent->distanceTo(point) < 8 * pixel &&
           (picture.bodyCount <= 1 || picture.spheres.size() > picture.bodyCount) &&
           glm::length(picture.extent->size()) / pixel < 0.7 * camera.size().y;
}

bool isInSelection(const Document& document, ObjectId object) {
    return std::ranges::count(selectionWithChildren(document), object) > 0;
}

/// Shift+drag never moves an object.
std::optional<Hit> pickToDrag(const ToolContext& context, const Pointer& press) {
    return press.shift ? std::nullopt : pick(context.frame(), press.camera, press.pixel);
}

/// Returns a drag that moves the selection if the hit is on a part of it, and otherwise null.
std::unique_ptr<Drag> dragIfSelected(const ToolContext& context, const std::optional<Hit>& hit,
                                     const Pointer& press) {
    const std::optional<Placement> pivot = Gizmo::placeFor(context.document, Gizmo::Mode::Move);
    if (!hit || !pivot || !isInSelection(context.document, hit->object) ||
        context.frame().find(hit->object)->hasBodyDetails) {
        return nullptr;
    }
    return dragBody(context.document, pivot->origin, hit->point, press);
}

} // namespace

ToolInfo SelectTool::info() const {
    return {.id = "select",
            .text = {tr("&Select"), "square-dashed-mouse-pointer", Qt::Key_Q,
                     tr("Drag a band round objects.")}};
}

std::unique_ptr<Drag> SelectTool::dragElsewhere(const Pointer& press) {
    std::unique_ptr<Drag> drag = dragIfSelected(context(), pickToDrag(context(), press), press);
    return drag ? std::move(drag) : dragRubberBand(context(), press);
}

ToolInfo MoveTool::info() const {
    return {.id = "move",
            .text = {tr("&Move"), "move", Qt::Key_W,
                     tr("Drag an object, an arrow or a handle; with Alt, a copy.")},
            .emptyDrag = ToolInfo::EmptyDrag::SelectsIn2d,
            .snaps = true};
}

std::unique_ptr<Drag> MoveTool::dragElsewhere(const Pointer& press) {
    const std::optional<Hit> hit = pickToDrag(context(), press);
    if (hit && !press.control && !isInSelection(context().document, hit->object) &&
        isDirectlyDraggable(*context().frame().find(hit->object), hit->point, press.camera)) {
        context().document.select({hit->object});
    }
    std::unique_ptr<Drag> drag = dragIfSelected(context(), hit, press);
    return drag ? std::move(drag) : ManipulatorTool::dragElsewhere(press);
}

ToolInfo RotateTool::info() const {
    return {
        .id = "rotate",
        .text = {tr("&Rotate"), "rotate-3d", Qt::Key_E, tr("Click an object, then drag a ring.")},
        .emptyDrag = ToolInfo::EmptyDrag::SelectsIn2d,
        .snaps = true};
}

ToolInfo ScaleTool::info() const {
    return {.id = "scale",
            .text = {tr("S&cale"), "scaling", Qt::Key_R,
                     tr("Click an object, then drag a rod, or the hub for all axes.")},
            .emptyDrag = ToolInfo::EmptyDrag::SelectsIn2d,
            .snaps = true};
}

} // namespace shoal
