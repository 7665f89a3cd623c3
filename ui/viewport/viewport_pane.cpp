#include "viewport/viewport_pane.h"

#include "document/runner.h"
#include "kit/actions.h"
#include "viewport/grab_tool.h"
#include "viewport/object_tools.h"
#include "viewport/viewport.h"

#include <QVBoxLayout>

namespace shoal {

namespace {

constexpr std::string_view defaultTool = "move";

} // namespace

ViewportPane::ViewportPane(Document& document, Runner& runner)
    : m_tools({document, runner, m_camera}) {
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
    m_note->hide();

    m_snap = makeAction(this,
                        {tr("S&nap"), "grid-2x2-check", Qt::Key_N,
                         tr("Drag by half grid cells, 15° and quarters. Ctrl does the opposite.")},
                        [this] { m_tools.setSnapping(m_snap->isChecked()); });
    m_snap->setCheckable(true);
    m_toolBar->addAction(m_snap);
    m_toolBar->addSeparator();
    addViewActions();
    m_toolBar->addSeparator();
    m_endOfFeatureCommands = m_toolBar->addSeparator();
    m_showForces = makeAction(this,
                              {tr("Show Fo&rces"), "arrows-up-from-line", Qt::Key_A,
                               tr("Draw the field of the forces as arrows.")},
                              [] {});
    m_showForces->setCheckable(true);
    connect(m_showForces, &QAction::toggled, &runner, &Runner::showForces);
    m_toolBar->addAction(m_showForces);
    m_showContacts = makeAction(this,
                                {tr("Show C&ontacts"), "circle-dot", Qt::Key_M,
                                 tr("Draw where bodies touch, and how hard they push.")},
                                [] {});
    m_showContacts->setCheckable(true);
    connect(m_showContacts, &QAction::toggled, &runner, &Runner::showContacts);
    m_toolBar->addAction(m_showContacts);
    m_saveCamera = makeAction(this,
                              {tr("Save &Camera in Scene"),
                               "",
                               {},
                               tr("The scene then opens, and renders, with this view.")},
                              [this] { saveCamera(); });

    addTool(std::make_unique<SelectTool>(toolContext()));
    addTool(std::make_unique<MoveTool>(toolContext()));
    addTool(std::make_unique<RotateTool>(toolContext()));
    addTool(std::make_unique<ScaleTool>(toolContext()));
    addTool(std::make_unique<GrabTool>(toolContext()));
    activateTool(defaultTool);

    if (!Viewport::isSupported()) {
        showFailure(tr("This system does not offer it."));
        return;
    }
    m_viewport = new Viewport(m_tools);
    layout->insertWidget(1, m_viewport, 1);
    setFocusProxy(m_viewport);
    connect(&document, &Document::sceneReplaced, m_viewport, [this] { activateTool(defaultTool); });
    connect(&document, &Document::objectsAdded, m_viewport, [this] {
        // Someone who is drawing obstacles, and has just repeated one, will want to draw the next.
        if (!m_tools.active().info().createsObjects || m_tools.active().info().editsParts) {
            activateTool(defaultTool);
        }
    });
    connect(&runner, &Runner::started, m_viewport, [this, &document] {
        activateTool(document.scene().description["tool"].text());
        updateActions();
    });
    connect(m_viewport, &Viewport::viewChanged, this, &ViewportPane::updateActions);
    connect(m_viewport, &Viewport::selectionOpened, this, &ViewportPane::selectionOpened);
    connect(m_viewport, &Viewport::menuRequested, this, &ViewportPane::menuRequested,
            Qt::QueuedConnection);
    connect(m_viewport, &Viewport::failed, this, &ViewportPane::showFailure, Qt::QueuedConnection);
    updateActions();
}

ViewportPane::~ViewportPane() {
    // The viewport refers to members of this pane, which are destroyed before its child widgets.
    m_tools.cancel();
    delete std::exchange(m_viewport, nullptr);
}

void ViewportPane::addTool(std::unique_ptr<Tool> tool, QWidget* panel) {
    const ToolInfo info = tool->info();
    m_tools.add(std::move(tool));
    QAction* action = makeAction(this, info.text, [this, id = info.id] { activateTool(id); });
    action->setCheckable(true);
    m_toolBar->insertAction(m_snap, m_toolGroup->addAction(action));
    if (panel) {
        layout()->addWidget(panel);
        panel->hide();
    }
    m_toolEntries.push_back({info, action, panel});
    updateActions();
}

void ViewportPane::addToolCommand(QAction* command) {
    m_toolCommands << command;
    m_toolBar->insertAction(m_endOfFeatureCommands, command);
}

void ViewportPane::addViewCommand(QAction* command) {
    m_viewCommands << command;
    m_toolBar->insertAction(m_endOfFeatureCommands, command);
}

void ViewportPane::fillViewMenu(QMenu& menu) const {
    menu.addActions(m_viewGroup->actions());
    menu.addAction(m_saveCamera);
    menu.addActions(m_viewCommands);
    menu.addAction(m_showForces);
    menu.addAction(m_showContacts);
}

void ViewportPane::fillToolsMenu(QMenu& menu) const {
    menu.addActions(m_toolGroup->actions());
    menu.addSeparator();
    menu.addAction(m_snap);
    menu.addActions(m_toolCommands);
}

void ViewportPane::saveCamera() {
    const std::optional<CameraSettings> exact = camera(std::numeric_limits<double>::infinity());
    if (!exact) {
        return;
    }
    // Four significant digits of the distance keep the file readable.
    const double step = std::pow(10, std::floor(std::log10(exact->distance)) - 3);
    const CameraSettings rounded{exact->view, roundedTo(exact->target, step),
                                 roundedTo(Vec3(exact->distance), step).x, std::round(exact->yaw),
                                 std::round(exact->pitch)};
    toolContext().document.edit(tr("Save Camera"), [&](Scene& scene) {
        scene.description = scene.description.with(
            "camera", toolContext().document.schema().descriptionTable().write(
                          {.camera = rounded})["camera"]);
    });
}

void ViewportPane::addViewActions() {
    const auto add = [this](Camera::View view, const QString& text, Qt::Key key,
                            const QString& hint) {
        QAction* action =
            makeAction(this, {text, "", key, hint}, [this, view] { m_viewport->setView(view); });
        action->setCheckable(true);
        action->setData(int(view));
        m_toolBar->addAction(m_viewGroup->addAction(action));
    };
    add(Camera::View::Perspective, tr("&Perspective"), Qt::Key_5, {});
    m_viewGroup->actions().front()->setIconText(tr("3D"));
    add(Camera::View::Top, tr("&Top"), Qt::Key_7, tr("An orthographic view down the y axis."));
    add(Camera::View::Front, tr("Fr&ont"), Qt::Key_1, tr("An orthographic view down the z axis."));
    add(Camera::View::Side, tr("Si&de"), Qt::Key_3, tr("An orthographic view down the x axis."));
}

void ViewportPane::addCommands(const QList<QAction*>& commands) {
    m_toolBar->addSeparator();
    m_toolBar->addActions(commands);
}

void ViewportPane::redraw() {
    if (m_viewport) {
        m_viewport->update();
    }
}

void ViewportPane::setFollowing(bool following) {
    if (m_viewport) {
        m_viewport->setFollowing(following);
    }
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
    using enum ToolInfo::EmptyDrag;
    const ToolInfo tool = m_tools.active().info();
    QStringList parts{tool.text.hint.chopped(1)};
    if (tool.snaps) {
        parts << tr("Ctrl snaps");
    }
    if (!m_viewport->isFlat()) {
        parts << (tool.emptyDrag == UsedByTool ? tr("Middle-drag orbits")
                                               : tr("Drag elsewhere orbits"));
    } else if (tool.emptyDrag != UsedByTool) {
        parts << (tool.emptyDrag == SelectsIn2d ? tr("Drag elsewhere selects")
                                                : tr("Drag elsewhere pans"));
    }
    parts << (m_viewport->isFlat() ? tr("Right-drag pans")
                                   : tr("Right-drag pans, and flies with WASD"))
          << tr("Wheel zooms") << tr("F frames");
    return parts.join("  ·  ");
}

std::optional<ViewFocus> ViewportPane::viewFocus(std::optional<QPointF> onScreen) const {
    // Until the viewport has been shown, its size means nothing.
    if (!m_viewport || !m_viewport->isValid()) {
        return std::nullopt;
    }
    const QPointF point = m_viewport->mapFromGlobal(onScreen.value_or(QPointF()));
    const bool pointed = onScreen && isVisible() && m_viewport->rect().contains(point.toPoint());
    return m_viewport->viewFocus(pointed ? std::optional(Vec2(point.x(), point.y()))
                                         : std::nullopt);
}

void ViewportPane::showEvent(QShowEvent* /*event*/) {
    updateActions();
}

void ViewportPane::hideEvent(QHideEvent* /*event*/) {
    updateActions();
}

void ViewportPane::activateTool(std::string_view id) {
    if (!m_tools.activate(id)) {
        return;
    }
    for (const auto& [info, action, panel] : m_toolEntries) {
        action->setChecked(info.id == id);
        if (panel) {
            panel->setVisible(info.id == id);
        }
    }
    if (m_viewport && m_tools.active().takesKey(Qt::Key_Up)) {
        m_viewport->setFocus();
    }
    redraw();
    emit hintChanged();
}

void ViewportPane::updateActions() {
    const bool flat = m_viewport && m_viewport->isFlat();
    for (QAction* action : m_viewGroup->actions()) {
        const bool current = m_viewport && action->data() == int(m_viewport->camera().view());
        action->setChecked(current);
        action->setEnabled(m_viewport && (current || !flat));
    }
    const auto suitsScene = [flat](const ToolInfo& tool) {
        return tool.dimensions != (flat ? 3 : 2);
    };
    if (m_viewport && !suitsScene(m_tools.active().info())) {
        activateTool(defaultTool);
    }
    // The maze editor's tools share some shortcuts with these, so only the visible view has its own
    // enabled.
    const bool usable = m_viewport && isVisible();
    m_snap->setEnabled(usable);
    for (const ToolEntry& entry : m_toolEntries) {
        entry.action->setEnabled(usable);
        entry.action->setVisible(suitsScene(entry.info));
    }
    emit hintChanged();
}

void ViewportPane::showFailure(const QString& reason) {
    delete std::exchange(m_viewport, nullptr);
    updateActions();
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
