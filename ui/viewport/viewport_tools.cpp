#include "viewport/viewport_tools.h"

#include "document/runner.h"
#include "flocks/flock_drags.h"
#include "render/guides.h"
#include "springs/build_tool.h"
#include "springs/mesh_model.h"
#include "springs/pin_tool.h"
#include "viewport/handles.h"
#include "viewport/tool_drags.h"
#include "viewport/transform_drags.h"
#include "viewport/viewport_overlay.h"

#include <QMouseEvent>
#include <QPainter>

namespace shoal {
namespace {

/// A press that moves less is a click.
constexpr double dragPixels = 4;
/// Shares of the grid's spacing.
constexpr double snapShare = 0.5;
constexpr double wallShare = 0.2;

/// Whether a drag at that point is meant for the object, even before it is selected. One on a
/// spray, or on something that fills the view, is meant for the camera.
bool isHandy(const Picture& picture, const Vec3& point, const Camera& camera) {
    const double pixel = camera.metresPerPixel(point);
    return !picture.hasBodyDetails && picture.extent &&
           picture.extent->distanceTo(point) < 8 * pixel &&
           (picture.bodyCount <= 1 || picture.spheres.size() > picture.bodyCount) &&
           glm::length(picture.extent->size()) / pixel < 0.7 * camera.size().y;
}

} // namespace

void ViewportTools::note(const QMouseEvent& event) {
    m_pixel = {event.position().x(), event.position().y()};
    m_seconds = double(event.timestamp()) / 1000;
}

void ViewportTools::press(const QMouseEvent& event) {
    if (event.buttons() == event.button()) {
        cancel(); // A dialog may have taken the last release.
    }
    if (m_press || !m_runner.frame()) {
        return;
    }
    note(event);
    m_press = {m_pixel, event.button(), event.modifiers()};
    m_target = event.button() == Qt::LeftButton ? targetAt(m_pixel) : Target();
    m_movesCamera = false;
    if (m_tool == ViewportTool::Build && event.button() == Qt::LeftButton && !m_meshes.mesh()) {
        if (const std::optional<BodyHit> body = pickBody(*m_runner.frame(), m_camera, m_pixel)) {
            m_meshes.selectIfMesh(body->object);
        }
    }
    m_drag = dragAtOnce(*m_press);
}

bool ViewportTools::move(const QMouseEvent& event) {
    note(event);
    if (!m_press) {
        const Target before = std::exchange(m_target, targetAt(m_pixel));
        return before != m_target;
    }
    if (!m_runner.frame() || (!m_drag && glm::distance(m_pixel, m_press->pixel) < dragPixels)) {
        return false;
    }
    if (!m_drag) {
        m_drag = dragOnceMoved(*m_press);
    }
    m_drag->move(pointerAt(m_pixel, event.modifiers()));
    return true;
}

void ViewportTools::release(const QMouseEvent& event) {
    if (!m_press || m_press->button != event.button()) {
        return;
    }
    if (m_drag && m_tool == ViewportTool::Grab) {
        move(event); // A hand that has stopped throws nothing.
    }
    if (m_drag) {
        m_drag->finish();
    } else if (event.button() == Qt::LeftButton) {
        click(*m_press);
    }
    cancel();
}

void ViewportTools::cancel() {
    m_press.reset();
    m_drag.reset();
    m_target = {};
}

Qt::CursorShape ViewportTools::cursor() const {
    if (m_tool == ViewportTool::Grab) {
        return m_drag ? Qt::ClosedHandCursor : Qt::OpenHandCursor;
    }
    return m_tool > ViewportTool::Grab ? Qt::CrossCursor : Qt::ArrowCursor;
}

std::vector<ObjectId> ViewportTools::highlighted() const {
    std::vector<ObjectId> ids;
    for (const ObjectId id : m_document.selection()) {
        std::ranges::transform(m_document.scene().subtree(id), std::back_inserter(ids),
                               &SceneObject::id);
    }
    return ids;
}

Pointer ViewportTools::pointerAt(Vec2 pixel, Qt::KeyboardModifiers keys) const {
    const bool snaps = m_snapping != keys.testFlag(Qt::ControlModifier);
    return {m_camera, pixel,
            snaps ? std::optional(snapShare * gridSpacing(m_runner.frame()->bounds)) : std::nullopt,
            m_seconds};
}

std::optional<Gizmo::Mode> ViewportTools::gizmoMode() const {
    switch (m_tool) {
    case ViewportTool::Move:
        return Gizmo::Mode::Move;
    case ViewportTool::Rotate:
        return Gizmo::Mode::Rotate;
    case ViewportTool::Scale:
        return Gizmo::Mode::Scale;
    default:
        return std::nullopt;
    }
}

std::optional<Gizmo> ViewportTools::gizmo() const {
    const std::optional<Gizmo::Mode> mode = gizmoMode();
    const std::optional<Placement> placement =
        mode ? Gizmo::placeFor(m_document, *mode) : std::nullopt;
    // While a boid is watched, the gizmo of the place where its flock started would be in the way.
    if (!placement || !m_runner.frame() || m_runner.frame()->watched()) {
        return std::nullopt;
    }
    return Gizmo(*mode, *placement, m_camera, m_runner.frame()->dimensions,
                 highlighted().size() == 1);
}

std::span<const Handle> ViewportTools::handles() const {
    const std::vector<ObjectId>& selection = m_document.selection();
    const bool shown = (m_tool == ViewportTool::Move || m_tool == ViewportTool::Select) &&
                       selection.size() == 1 && m_runner.frame();
    const Picture* picture = shown ? m_runner.frame()->find(selection.front()) : nullptr;
    return picture ? picture->handles : std::span<const Handle>();
}

auto ViewportTools::targetAt(Vec2 pixel) const -> Target {
    const bool takesGoals = m_tool == ViewportTool::Select || m_tool == ViewportTool::Move ||
                            m_tool == ViewportTool::Goal;
    if (const std::optional<ObjectId> goal = takesGoals && m_runner.frame()
                                                 ? goalAt(*m_runner.frame(), m_camera, pixel)
                                                 : std::nullopt) {
        return {.goal = goal};
    }
    const std::optional<Gizmo> shown = gizmo();
    const std::optional<Gizmo::Part> part = shown ? shown->partAt(pixel) : std::nullopt;
    const std::optional<std::size_t> handle = handleAt(handles(), m_camera, pixel);
    // From afar all the handles lie on the hub, and must not keep the object from being moved.
    return handle && part != Gizmo::Part{Gizmo::Part::Kind::Hub} ? Target{.handle = handle}
                                                                 : Target{.part = part};
}

std::unique_ptr<Drag> ViewportTools::dragAtOnce(const Press& press) {
    if (press.button != Qt::LeftButton) {
        return nullptr;
    }
    const Pointer start = pointerAt(press.pixel, press.keys);
    if (m_tool == ViewportTool::Lure) {
        return dragLure(m_document, m_runner, press.keys.testFlag(Qt::ShiftModifier), start);
    }
    if (m_tool == ViewportTool::Goal && !m_target.goal) {
        return dragNewGoal(m_document, m_runner, start);
    }
    const Frame& frame = *m_runner.frame();
    const std::optional<BodyHit> body =
        m_tool == ViewportTool::Grab ? pickBody(frame, m_camera, press.pixel) : std::nullopt;
    return body && !frame.find(body->object)->hasBodyDetails ? dragHeldBody(m_runner, *body, start)
                                                             : nullptr;
}

std::unique_ptr<Drag> ViewportTools::dragOnceMoved(const Press& press) {
    const Frame& frame = *m_runner.frame();
    const Pointer start = pointerAt(press.pixel, press.keys);
    const bool shift = press.keys.testFlag(Qt::ShiftModifier);
    const bool control = press.keys.testFlag(Qt::ControlModifier);
    const bool left = press.button == Qt::LeftButton;
    const std::optional<Placement> placement =
        Gizmo::placeFor(m_document, gizmoMode().value_or(Gizmo::Mode::Move));
    if (m_target.handle && *m_target.handle < handles().size()) {
        return dragHandle(m_document, m_document.selection().front(), handles()[*m_target.handle],
                          start);
    }
    if (const Picture* roadmap = m_target.goal ? frame.find(*m_target.goal) : nullptr;
        roadmap && roadmap->goal) {
        return dragGoal(m_document, m_runner, roadmap->object, start);
    }
    if (m_target.part && placement && gizmoMode()) {
        return dragGizmo(m_document, *gizmoMode(), *placement, *m_target.part, start);
    }
    if (left && !shift && m_tool == ViewportTool::Knife) {
        return dragKnife(m_document, m_runner, press.pixel);
    }
    if (left && m_tool == ViewportTool::Build) {
        if (std::unique_ptr<Drag> drag = dragToBuild(m_meshes, start, shift)) {
            return drag;
        }
    }
    if (left && !shift && m_tool == ViewportTool::Wall) {
        return dragWall(m_document, wallShare * gridSpacing(frame.bounds), start);
    }
    const bool moves = m_tool == ViewportTool::Move || m_tool == ViewportTool::Select;
    if (const std::optional<Hit> hit =
            left && !shift && moves ? pick(frame, m_camera, press.pixel) : std::nullopt) {
        if (m_tool == ViewportTool::Move && !control &&
            std::ranges::count(highlighted(), hit->object) == 0 &&
            isHandy(*frame.find(hit->object), hit->point, m_camera)) {
            m_document.select({hit->object});
        }
        const std::optional<Placement> pivot = Gizmo::placeFor(m_document, Gizmo::Mode::Move);
        if (pivot && std::ranges::count(highlighted(), hit->object) > 0 &&
            !frame.find(hit->object)->hasBodyDetails) {
            return dragBody(m_document, pivot->origin, hit->point, start);
        }
    }
    const bool flat = frame.dimensions == 2;
    if (left && (m_tool == ViewportTool::Select || control || (flat && !shift && gizmoMode()))) {
        return dragBand(m_document, m_runner,
                        shift || control ? m_document.selection() : std::vector<ObjectId>(),
                        press.pixel);
    }
    m_movesCamera = true;
    return dragCamera(m_camera, (left || press.button == Qt::MiddleButton) && !shift && !flat,
                      press.pixel);
}

void ViewportTools::click(const Press& press) {
    if (!m_runner.frame()) {
        return;
    }
    if (m_tool == ViewportTool::Build) {
        clickToBuild(m_meshes, pointerAt(press.pixel, press.keys),
                     press.keys.testFlag(Qt::ShiftModifier));
    } else if (m_tool != ViewportTool::Pin) {
        selectAt(press);
    } else if (const std::optional<BodyHit> body =
                   pickBody(*m_runner.frame(), m_camera, press.pixel)) {
        togglePin(m_document, *body);
    }
}

void ViewportTools::selectAt(const Press& press) {
    const bool extends = press.keys.testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier);
    std::vector<ObjectId> selection = extends ? m_document.selection() : std::vector<ObjectId>();
    const Frame& frame = *m_runner.frame();
    std::optional<Hit> hit =
        m_target.goal ? Hit{*m_target.goal} : pick(frame, m_camera, press.pixel);
    // A boid is small and quick, so a near miss counts.
    if (const std::optional<BodyHit> body = m_target.goal || (hit && hit->body)
                                                ? std::nullopt
                                                : pickBody(frame, m_camera, press.pixel);
        body && frame.find(body->object)->hasBodyDetails &&
        (!hit || glm::dot(body->center - hit->point, m_camera.axes()[2]) > 0)) {
        hit = {body->object, body->center, body->id};
    }
    if (hit && std::erase(selection, hit->object) == 0) {
        selection.push_back(hit->object);
    }
    if (hit || m_target == Target()) { // A slip on the gizmo keeps the selection.
        m_document.select(std::move(selection));
        m_runner.watch(hit && hit->body ? std::optional(std::pair(hit->object, *hit->body))
                                        : std::nullopt);
    }
}

void ViewportTools::paint(QPainter& painter) const {
    if (m_tool == ViewportTool::Build && m_runner.frame()) {
        paintBuilding(painter, m_meshes, *m_runner.frame(), m_camera);
    }
    if (const std::optional<Gizmo> shown = gizmo()) {
        shown->paint(painter, m_target.part);
    }
    paintHandles(painter, handles(), m_camera, m_target.handle);
    if (m_drag) {
        m_drag->paint(painter);
        paintReadout(painter, m_drag->readout(), m_pixel, m_camera);
    } else if (m_target.goal) {
        paintReadout(painter, Document::tr("Drag the goal"), m_pixel, m_camera);
    } else if (m_target.handle && *m_target.handle < handles().size()) {
        paintReadout(
            painter,
            labelOf(handles()[*m_target.handle], m_document, m_document.selection().front()),
            m_pixel, m_camera);
    }
}

} // namespace shoal
