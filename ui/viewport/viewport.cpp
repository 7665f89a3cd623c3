#include "viewport/viewport.h"

#include "document/document.h"
#include "document/runner.h"
#include "figures/colors.h"
#include "kit/keyboard_pointer.h"
#include "render/level_rooms.h"
#include "render/picking.h"
#include "render/renderer.h"
#include "viewport/flight_keys.h"
#include "viewport/nudging.h"
#include "viewport/selecting.h"
#include "viewport/tool_keys.h"
#include "viewport/viewport_overlay.h"

#include <QMouseEvent>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QPainter>

namespace shoal {
namespace {

constexpr double zoomPerWheelNotch = 1.2;
constexpr double pointerStridePixels = 12;

Vec2 toVec2(QPointF point) {
    return {point.x(), point.y()};
}

MouseInput inputOf(const QMouseEvent& event) {
    return {toVec2(event.position()), event.button(), event.modifiers(),
            double(event.timestamp()) / 1000};
}

} // namespace

bool Viewport::isSupported() {
    QOffscreenSurface surface;
    surface.create();
    QOpenGLContext context;
    return context.create() && !context.isOpenGLES() &&
           context.format().version() >= qMakePair(3, 3) && context.makeCurrent(&surface);
}

Viewport::Viewport(ToolBox& tools)
    : m_tools(tools), m_document(tools.context().document), m_runner(tools.context().runner),
      m_camera(tools.context().camera) {
    setAccessibleName(tr("Viewport"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    new KeyboardPointer(*this, [] { return pointerStridePixels; });
    new ToolKeys(*this, m_tools);
    connect(new FlightKeys(*this, tools), &FlightKeys::flown, this, [this] {
        m_framesEverything = false;
        emit viewChanged();
        update();
    });
    // Once the user edits a scene, a change of the window's size must not take the view away. An
    // object that refits the world, as a level does, is brought into view.
    connect(&m_document, &Document::objectsAdded, this, [this] {
        const bool refitsWorld =
            m_runner.frame() && m_bounds != worldTable().read(m_document.scene().world).bounds;
        m_framesEverything = (m_framesEverything && m_flat) || refitsWorld;
    });
    connect(&m_document, &Document::transactionChanged, this, qOverload<>(&QWidget::update));
    connect(&m_document, &Document::sceneReplaced, this, [this] { m_tools.cancel(); });
    connect(&m_document, &Document::selectionChanged, this, qOverload<>(&QWidget::update));

    connect(&m_runner, &Runner::updated, this, &Viewport::followFrame);
    connect(&m_runner, &Runner::started, this, &Viewport::frameEverything);
}

Viewport::~Viewport() {
    if (context()) {
        context()->disconnect(this);
    }
    releaseRenderer();
}

void Viewport::releaseRenderer() {
    makeCurrent();
    m_renderer.reset();
    doneCurrent();
}

/// With a tool that edits parts, Delete removes the selected parts and not the whole object.
bool Viewport::event(QEvent* event) {
    const bool isKey =
        event->type() == QEvent::ShortcutOverride || event->type() == QEvent::KeyPress;
    if (!isKey || static_cast<QKeyEvent*>(event)->key() != Qt::Key_Delete ||
        !m_tools.active().info().editsParts) {
        return QOpenGLWidget::event(event);
    }
    if (event->type() == QEvent::KeyPress) {
        m_tools.active().deleteParts();
    }
    event->accept();
    return true;
}

void Viewport::initializeGL() {
    connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &Viewport::releaseRenderer);
    try {
        m_renderer = std::make_unique<Renderer>();
    } catch (const Error& error) {
        emit failed(QString::fromUtf8(error.what()));
    }
}

void Viewport::paintGL() {
    QPainter painter(this);
    const Frame* frame = m_runner.frame();
    if (!frame || !m_renderer) {
        painter.fillRect(rect(), toQColor(backgroundColor));
        return;
    }
    painter.beginNativePainting();
    const ToolInfo tool = m_tools.active().info();
    // The brackets round a selected object could be mistaken for its parts.
    m_renderer->draw(*frame, m_camera,
                     tool.editsParts ? std::vector<ObjectId>() : selectionWithChildren(m_document),
                     devicePixelRatio());
    painter.endNativePainting();
    paintViewportOverlay(painter, *frame, m_camera,
                         m_document.scene().objects.empty() && !tool.createsObjects);
    paintLegend(painter, *frame, m_camera, m_document.selection());
    paintColorKeys(painter, *frame, m_camera);
    paintArrowKey(painter, *frame);
    m_tools.paint(painter);
}

void Viewport::resizeEvent(QResizeEvent* event) {
    m_camera.resize({width(), height()});
    if (m_framesEverything && m_runner.frame()) {
        m_camera.frame(subjectOf(*m_runner.frame()));
    }
    QOpenGLWidget::resizeEvent(event);
}

void Viewport::followFrame() {
    if (const Frame* frame = m_runner.frame(); frame && m_flat != (frame->dimensions == 2)) {
        frameEverything();
    } else if (frame && std::exchange(m_bounds, frame->bounds) != frame->bounds &&
               m_framesEverything) {
        m_camera.frame(subjectOf(*frame));
    }
    if (const Picture* picture =
            m_following && m_runner.frame() ? m_runner.frame()->watched() : nullptr) {
        m_camera.setTarget(picture->watched->center());
    }
    update();
}

void Viewport::setFollowing(bool following) {
    constexpr double viewsInSight = 2.2;
    m_following = following;
    const Frame* frame = m_runner.frame();
    m_framesEverything = !following;
    if (const Picture* picture = following && frame ? frame->watched() : nullptr) {
        m_camera.frame(
            Box::around(picture->watched->center(), viewsInSight * picture->watched->size().x / 2));
    } else if (frame) {
        m_camera.frame(subjectOf(*frame));
    }
    update();
}

void Viewport::frameEverything() {
    m_flat = m_runner.frame()->dimensions == 2;
    const std::optional<CameraSettings> saved =
        descriptionOf(m_document.scene(), m_document.schema()).camera;
    m_camera = openingCamera(*m_runner.frame(), saved, {width(), height()});
    m_framesEverything = !saved;
    setView(m_camera.view());
}

void Viewport::setView(Camera::View view) {
    m_camera.setView(m_flat ? Camera::View::Front : view);
    if (m_framesEverything && m_runner.frame()) {
        m_camera.frame(subjectOf(*m_runner.frame()));
    }
    emit viewChanged();
    update();
}

void Viewport::frameSelection() {
    const Frame* frame = m_runner.frame();
    if (!frame) {
        return;
    }
    std::optional<Box> box;
    for (const ObjectId id : selectionWithChildren(m_document)) {
        if (const Picture* picture = frame->find(id); picture && picture->extent) {
            const Box extent = picture->watched.value_or(*picture->extent);
            box = box.value_or(extent).merged(extent);
        }
    }
    m_framesEverything = !box;
    if (box && glm::length(box->size()) < glm::length(frame->bounds.size()) / 8) {
        box = Box{box->min - box->size(),
                  box->max + box->size()}; // Show a small object's surroundings.
    }
    m_camera.frame(box.value_or(subjectOf(*frame)));
    update();
}

ViewFocus Viewport::viewFocus(std::optional<Vec2> pixel) const {
    Vec3 point = m_camera.target();
    if (const Frame* frame = m_runner.frame(); frame && pixel) {
        const std::optional<Hit> hit = pick(*frame, m_camera, *pixel);
        const std::optional<Vec3> floor =
            Pointer{m_camera, *pixel}.onPlane(frame->bounds.min, {0, 1, 0});
        point = hit ? hit->point
                : floor && frame->bounds.distanceTo(*floor) < 1e-6
                    ? *floor
                    : m_camera.pointAtTargetDepth(*pixel);
    }
    ViewFocus seen{point,
                   m_camera.axes()[0],
                   m_camera.metresPerPixel(m_camera.target()) * std::min(width(), height()),
                   {},
                   pixel.has_value()};
    for (std::size_t i = 0; m_runner.frame() && !pixel && i < m_runner.frame()->pictures.size();
         ++i) {
        const Picture& picture = m_runner.frame()->pictures[i];
        if (const Vec3 size = picture.extent.value_or(Box()).size();
            picture.sheet && std::min(size.x, size.z) > size.y) {
            seen.landingPlace = picture.extent->center() + Vec3(0, size.y / 2, 0);
        }
        if (picture.marker) {
            seen.solids.push_back(Box::around(picture.marker->place, seen.metres / 12));
        }
        if (picture.extent && std::ranges::any_of(picture.meshes, &MeshInstance::isOpaque)) {
            seen.solids.push_back(*picture.extent);
        }
    }
    if (const Frame* frame = m_runner.frame()) {
        seen.chamber = pixel ? roomAt(*frame, pickFloor(*frame, m_camera, *pixel).value_or(point))
                             : roomNear(*frame, point, seen.metres / 2);
    }
    return seen;
}

void Viewport::followTools() {
    setCursor(m_tools.active().cursor());
    update();
}

void Viewport::mousePressEvent(QMouseEvent* event) {
    if (event->buttons() == event->button() && m_tools.isPressed()) {
        m_tools.cancel(); // A dialog may have swallowed the previous release.
    }
    m_tools.press(inputOf(*event));
    followTools();
}

void Viewport::mouseMoveEvent(QMouseEvent* event) {
    const Camera before = m_camera;
    if (m_tools.move(inputOf(*event)) || cursor().shape() != m_tools.active().cursor()) {
        followTools();
    }
    if (m_camera.target() != before.target() || m_camera.axes() != before.axes()) {
        m_framesEverything = false;
        emit viewChanged();
    }
}

void Viewport::mouseReleaseEvent(QMouseEvent* event) {
    const bool wantsMenu = m_tools.release(inputOf(*event));
    followTools();
    if (wantsMenu) {
        emit menuRequested(event->globalPosition().toPoint());
    }
}

void Viewport::keyPressEvent(QKeyEvent* event) {
    event->setAccepted(nudgeSelection(m_tools.context(), event->key(),
                                      event->modifiers().testFlag(Qt::ControlModifier)));
}

/// The mouse asks for the menu only at the end of a click, because a right drag moves the camera.
void Viewport::contextMenuEvent(QContextMenuEvent* event) {
    if (event->reason() == QContextMenuEvent::Keyboard) {
        emit menuRequested(mapToGlobal(rect().center()));
    }
}

void Viewport::mouseDoubleClickEvent(QMouseEvent* event) {
    mousePressEvent(event);
    if (event->button() == Qt::LeftButton && event->modifiers() == Qt::NoModifier) {
        emit selectionOpened();
    }
}

void Viewport::wheelEvent(QWheelEvent* event) {
    const Vec2 pixel = toVec2(event->position());
    const std::optional<Hit> hit =
        m_runner.frame() ? pick(*m_runner.frame(), m_camera, pixel) : std::nullopt;
    m_camera.zoom(std::pow(zoomPerWheelNotch, event->angleDelta().y() / 120.0),
                  hit ? hit->point : m_camera.pointAtTargetDepth(pixel));
    m_framesEverything = false;
    update();
}

} // namespace shoal
