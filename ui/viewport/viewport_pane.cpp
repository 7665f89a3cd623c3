#include "viewport/viewport_pane.h"

#include "document/runner.h"
#include "flocks/flock_drags.h"
#include "kit/actions.h"
#include "scene/gestures.h"
#include "springs/build_panel.h"
#include "springs/mesh_model.h"
#include "viewport/viewport.h"

#include <QVBoxLayout>

namespace shoal {

ViewportPane::ViewportPane(Document& document, Runner& runner)
    : m_meshes(new MeshModel(document, this)), m_buildPanel(new BuildPanel(*m_meshes, runner)) {
    m_toolBar->setIconSize({18, 18});
    m_note->setObjectName("no OpenGL");
    m_note->setTextFormat(Qt::PlainText);
    m_note->setAlignment(Qt::AlignCenter);
    m_note->setWordWrap(true);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_toolBar);
    layout->addWidget(m_note, 1);
    layout->addWidget(m_buildPanel);
    m_note->hide();
    m_buildPanel->hide();
    addTools();
    addViewActions();
    m_showForces = makeAction(this,
                              {tr("Show Fo&rces"), "arrows-up-from-line", Qt::Key_A,
                               tr("Draw the field of the forces as arrows.")},
                              [] {});
    m_showForces->setCheckable(true);
    connect(m_showForces, &QAction::toggled, &runner, &Runner::showForces);
    addFlockActions(document, runner);
    m_saveCamera =
        makeAction(this,
                   {tr("Save &Camera in Scene"),
                    "",
                    {},
                    tr("The scene then opens, and renders, with this view.")},
                   [this, &document] {
                       if (std::optional<CameraSettings> seen =
                               camera(std::numeric_limits<double>::infinity())) {
                           const double step =
                               std::pow(10, std::floor(std::log10(seen->distance)) - 3);
                           seen = {seen->view, roundedTo(seen->target, step),
                                   roundedTo(Vec3(seen->distance), step).x, std::round(seen->yaw),
                                   std::round(seen->pitch)};
                           document.edit(tr("Save Camera"), [&](Scene& scene) {
                               scene.description = scene.description.with(
                                   "camera", descriptionTable().write({.camera = seen})["camera"]);
                           });
                       }
                   });
    addCommands({m_showForces});

    if (!Viewport::isSupported()) {
        showFailure(tr("This system does not offer it."));
        return;
    }
    m_viewport = new Viewport(document, runner, *m_meshes);
    layout->insertWidget(1, m_viewport, 1);
    setFocusProxy(m_viewport);
    for (const auto signal : {&Document::objectsAdded, &Document::sceneReplaced}) {
        connect(&document, signal, m_viewport, [this] { takeTool(ViewportTool::Move); });
    }
    connect(&runner, &Runner::started, m_viewport, [this, &document] { takeFirstTool(document); });
    connect(m_viewport, &Viewport::viewChanged, this, &ViewportPane::showView);
    connect(m_viewport, &Viewport::selectionOpened, this, &ViewportPane::selectionOpened);
    connect(m_viewport, &Viewport::failed, this, &ViewportPane::showFailure, Qt::QueuedConnection);
    showView();
}

void ViewportPane::addTools() {
    const auto add = [this](ViewportTool tool, const ActionText& text) {
        QAction* action = makeAction(this, text, [this, tool] { takeTool(tool); });
        action->setCheckable(true);
        action->setChecked(tool == ViewportTool::Move);
        action->setData(int(tool));
        m_toolBar->addAction(m_tools->addAction(action));
    };
    add(ViewportTool::Select, {tr("&Select"), "square-dashed-mouse-pointer", Qt::Key_Q,
                               tr("Drag a band round objects.")});
    add(ViewportTool::Move,
        {tr("&Move"), "move", Qt::Key_W, tr("Drag an object, an arrow or a handle.")});
    add(ViewportTool::Rotate,
        {tr("&Rotate"), "rotate-3d", Qt::Key_E, tr("Click an object, then drag a ring.")});
    add(ViewportTool::Scale, {tr("S&cale"), "scaling", Qt::Key_R,
                              tr("Click an object, then drag a rod, or the hub for all axes.")});
    add(ViewportTool::Grab,
        {tr("&Grab"), "hand", Qt::Key_T, tr("Drag a particle or a node, and let go to throw it.")});
    add(ViewportTool::Knife,
        {tr("&Knife"), "slice", Qt::Key_K, tr("Drag across cloth or springs to cut them.")});
    add(ViewportTool::Pin,
        {tr("&Pin"), "pin", Qt::Key_P, tr("Click a node to pin it, or to free it.")});
    add(ViewportTool::Lure, {tr("&Lure"), "worm", Qt::Key_L,
                             tr("Hold the button to lure the boids, with Shift to scare them.")});
    add(ViewportTool::Goal,
        {tr("G&oal"), "crosshair", Qt::Key_O, tr("Click to put the roadmap's goal there.")});
    add(ViewportTool::Build,
        {tr("&Build"), "waypoints", Qt::Key_C,
         tr("Click adds a node or selects, a drag adds a spring, and Shift+drag moves a node.")});
    add(ViewportTool::Wall,
        {tr("&Wall"), "brick-wall", Qt::Key_B, tr("In a 2D scene, drag to draw a wall.")});
    m_snap = makeAction(this,
                        {tr("S&nap"), "grid-2x2-check", Qt::Key_N,
                         tr("Drag by half grid cells, 15° and quarters. Ctrl does the opposite.")},
                        [this] { m_viewport->tools().setSnapping(m_snap->isChecked()); });
    m_snap->setCheckable(true);
    m_toolBar->addAction(m_snap);
    m_toolBar->addSeparator();
}

void ViewportPane::addFlockActions(Document& document, Runner& runner) {
    m_newGoal = makeAction(this,
                           {tr("New Ran&dom Goal"), "shuffle", Qt::Key_G,
                            tr("Send the flocks to a new random goal of the roadmap.")},
                           [&] {
                               for (const ObjectId id : roadmapsAtHand(document)) {
                                   runner.gesture(newGoalEvent(document.scene().find(id)->name));
                               }
                           });
    m_follow = makeAction(this,
                          {tr("Follow the &Boid"), "video", Qt::Key_J,
                           tr("Click a boid first. The camera then goes along with it.")},
                          [] {});
    m_follow->setCheckable(true);
    connect(m_follow, &QAction::toggled, this,
            [this](bool following) { m_viewport->setFollowing(following); });
    connect(&runner, &Runner::updated, this, [this, &document, &runner] {
        m_newGoal->setEnabled(!roadmapsAtHand(document).empty());
        const bool watches = m_viewport && runner.frame() && runner.frame()->watched();
        // Between a click on another boid and its picture, none is watched.
        m_follow->setChecked(m_follow->isChecked() && runner.frame() &&
                             (watches || runner.watched()));
        m_follow->setEnabled(watches);
    });
    addCommands({m_newGoal, m_follow});
}

void ViewportPane::fill(QMenu& viewMenu) const {
    viewMenu.addActions(m_views->actions());
    viewMenu.addActions({m_saveCamera, m_follow, m_showForces});
}

void ViewportPane::fillTools(QMenu& menu) const {
    menu.addActions(m_tools->actions());
    menu.addSeparator();
    menu.addActions({m_snap, m_newGoal});
}

void ViewportPane::addViewActions() {
    const auto add = [this](Camera::View view, const QString& text, Qt::Key key,
                            const QString& hint) {
        QAction* action =
            makeAction(this, {text, "", key, hint}, [this, view] { m_viewport->setView(view); });
        action->setCheckable(true);
        action->setData(int(view));
        m_toolBar->addAction(m_views->addAction(action));
    };
    add(Camera::View::Perspective, tr("&Perspective"), Qt::Key_5, {});
    m_views->actions().front()->setIconText(tr("3D"));
    add(Camera::View::Top, tr("&Top"), Qt::Key_7, tr("An orthographic view down the y axis."));
    add(Camera::View::Front, tr("Fr&ont"), Qt::Key_1, tr("An orthographic view down the z axis."));
    add(Camera::View::Side, tr("Si&de"), Qt::Key_3, tr("An orthographic view down the x axis."));
}

void ViewportPane::addCommands(const QList<QAction*>& commands) {
    m_toolBar->addSeparator();
    m_toolBar->addActions(commands);
}

void ViewportPane::frameSelection() {
    if (m_viewport) {
        m_viewport->frameSelection();
    }
}

QString ViewportPane::hint() const {
    if (!m_viewport) {
        return {};
    }
    const ViewportTool tool = m_viewport->tools().tool();
    const bool takesEveryDrag =
        tool == ViewportTool::Select || tool == ViewportTool::Knife || tool >= ViewportTool::Lure;
    QStringList parts{m_tools->checkedAction()->statusTip().chopped(1)};
    const bool hasGizmo = tool > ViewportTool::Select && tool < ViewportTool::Grab;
    if (hasGizmo || tool >= ViewportTool::Build) {
        parts << tr("Ctrl snaps");
    }
    if (!takesEveryDrag) {
        parts << (!m_viewport->isFlat() ? tr("Drag elsewhere orbits")
                  : !hasGizmo           ? tr("Drag elsewhere pans")
                                        : tr("Drag elsewhere selects"));
    }
    if (takesEveryDrag && !m_viewport->isFlat()) {
        parts << tr("Middle-drag orbits");
    }
    parts << tr("Right-drag pans") << tr("Wheel zooms") << tr("F frames");
    return parts.join("  ·  ");
}

std::optional<Sight> ViewportPane::sight(std::optional<QPointF> onScreen) const {
    // Until it has been shown, it has no size to judge by.
    if (!m_viewport || !m_viewport->isValid()) {
        return std::nullopt;
    }
    const QPointF point = m_viewport->mapFromGlobal(onScreen.value_or(QPointF()));
    const bool pointed = onScreen && isVisible() && m_viewport->rect().contains(point.toPoint());
    return m_viewport->sight(pointed ? std::optional(Vec2(point.x(), point.y())) : std::nullopt);
}

void ViewportPane::showEvent(QShowEvent* /*event*/) {
    showView();
}

void ViewportPane::hideEvent(QHideEvent* /*event*/) {
    showView();
}

void ViewportPane::takeTool(ViewportTool tool) {
    m_tools->actions().at(int(tool))->setChecked(true);
    m_viewport->tools().setTool(tool);
    m_buildPanel->setVisible(tool == ViewportTool::Build);

    m_viewport->update();
    emit hintChanged();
}

void ViewportPane::takeFirstTool(const Document& document) {
    // As a file spells them, in the order of ViewportTool.
    constexpr std::array<std::string_view, 11> words{"select", "move",  "rotate", "scale",
                                                     "grab",   "knife", "pin",    "lure",
                                                     "goal",   "build", "wall"};
    if (const auto word = std::ranges::find(words, document.scene().description["tool"].text());
        word != words.end()) {
        takeTool(ViewportTool(word - words.begin()));
        showView();
    }
}

void ViewportPane::showView() {
    const bool flat = m_viewport && m_viewport->isFlat();
    for (QAction* action : m_views->actions()) {
        const bool current = m_viewport && action->data() == int(m_viewport->camera().view());
        action->setChecked(current);
        action->setEnabled(m_viewport && (current || !flat));
    }
    if (m_viewport && !flat && m_viewport->tools().tool() == ViewportTool::Wall) {
        takeTool(ViewportTool::Move);
    }
    // The maze editor's tools have some of the same keys.
    for (QAction* action : m_tools->actions() + QList{m_snap}) {
        action->setEnabled(m_viewport && isVisible() &&
                           (flat || action->data() != int(ViewportTool::Wall)));
    }
    emit hintChanged();
}

void ViewportPane::showFailure(const QString& reason) {
    delete std::exchange(m_viewport, nullptr);
    showView();
    m_toolBar->hide();
    m_note->setText(tr("The viewport needs OpenGL 3.3.\n%1\n\n"
                       "The maze editor, the inspector and the transport work without it.")
                        .arg(reason));
    m_note->show();
}

std::optional<CameraSettings> ViewportPane::camera(double aspect) const {
    if (!m_viewport) {
        return std::nullopt;
    }
    const Vec2 size = m_viewport->camera().size();
    CameraSettings settings = m_viewport->camera().settings();
    settings.distance *= std::max(1.0, size.x / size.y / aspect);
    return settings;
}

} // namespace shoal
