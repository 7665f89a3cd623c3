// Builds the main window's views, menus, docks and status bar.

#include "app/add_menu.h"
#include "app/edit_commands.h"
#include "app/file_commands.h"
#include "app/main_window.h"
#include "app/view_tabs.h"
#include "app/window_modes.h"
#include "arrange/arrange_commands.h"
#include "experiments/experiments_feature.h"
#include "experiments/run_exports.h"
#include "flocks/flocks_feature.h"
#include "help/help_menu.h"
#include "indexes/index_commands.h"
#include "kit/actions.h"
#include "kit/dock_layout.h"
#include "kit/theme.h"
#include "maze/maze_docks.h"
#include "maze/maze_pane.h"
#include "obstacles/obstacles_feature.h"
#include "panels/banner.h"
#include "panels/inspector.h"
#include "panels/notes_panel.h"
#include "panels/problems_panel.h"
#include "panels/scene_tree.h"
#include "panels/slider_strip.h"
#include "panels/transport_bar.h"
#include "panels/warning_strip.h"
#include "springs/springs_feature.h"
#include "viewport/viewport_pane.h"
#include "welcome/welcome_page.h"

#include <QBoxLayout>
#include <QDockWidget>
#include <QLabel>
#include <QMenuBar>
#include <QProgressBar>
#include <QShortcut>
#include <QStackedWidget>
#include <QStatusBar>
#include <QTimer>
#include <QToolBar>
#include <QToolButton>
#include <QUndoView>

namespace shoal {

namespace {

constexpr int messageMilliseconds = 5000;
constexpr int leftDockWidth = 240;

} // namespace

void MainWindow::buildCenter() {
    m_banner = new Banner;
    m_views = new ViewTabs(m_document, m_runner);
    // This is the order of the tools in the toolbar.
    for (const auto registerTools :
         {registerClothTools, registerFlockTools, registerBuildTool, registerObstacleTools}) {
        registerTools(m_views->viewportPane());
    }
    auto* center = new QWidget;
    auto* layout = new QVBoxLayout(center);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_banner);
    layout->addWidget(m_views, 1);
    layout->addWidget(new WarningStrip(m_runner));
    layout->addWidget(new SliderStrip(m_document));
    m_pages = new QStackedWidget;
    m_pages->addWidget(center);
    setCentralWidget(m_pages);
    m_modes = new WindowModes(*this, *m_pages, *m_docks);
    connect(&m_document, &Document::sceneReplaced, this, &MainWindow::leaveWelcome);
}

void MainWindow::buildFileMenuAndWelcomePage(QMenu& fileMenu, QToolBar& toolBar) {
    const std::vector<Example> examples = galleryOf(m_document.schema());
    auto* examplesMenu = new QMenu(tr("&Examples"), this);
    QMenu* topic = nullptr;
    for (const Example& example : examples) {
        topic =
            topic && topic->title() == example.topic ? topic : examplesMenu->addMenu(example.topic);
        topic->addAction(makeAction(topic,
                                    {example.title,
                                     "",
                                     {},
                                     example.notes.section('\n', 0, 0),
                                     QString(example.name).replace('_', ' ') + ' ' + example.notes},
                                    [this, source = example.source()] { playExample(source); }));
    }
    auto* button = new QToolButton;
    button->setDefaultAction(m_modes->welcomeAction());
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setFocusPolicy(Qt::NoFocus);
    toolBar.addWidget(button);

    auto* welcome = new WelcomePage(
        examples,
        m_files->fill(fileMenu, toolBar, {examplesMenu->menuAction(), m_modes->welcomeAction()}));
    m_pages->addWidget(welcome);
    connect(welcome, &WelcomePage::fileChosen, m_files, &FileCommands::open);
    connect(welcome, &WelcomePage::exampleChosen, this, &MainWindow::playExample);
    connect(welcome, &WelcomePage::closed, this, &MainWindow::leaveWelcome);
    connect(m_modes, &WindowModes::changed, this, [this, welcome] {
        if (m_pages->currentWidget() == welcome) {
            m_runner.pause();
            welcome->setFocus();
        } else {
            m_views->currentWidget()->setFocus();
        }
    });
}

void MainWindow::buildMenusAndDocks() {
    QToolBar* toolBar = addToolBar(tr("Toolbar"));
    toolBar->setObjectName("toolbar");
    toolBar->setMovable(false);
    toolBar->setIconSize({20, 20});

    QMenu* fileMenu = menuBar()->addMenu(tr("&File"));
    buildFileMenuAndWelcomePage(*fileMenu, *toolBar);
    QMenu* exportMenu = fileMenu->addMenu(tr("Ex&port"));
    const SuggestPath suggest = [this](const QString& ending) {
        return m_files->suggestedPath(ending);
    };
    exportMenu->addActions(m_views->mazePane().makeExports(suggest));
    exportMenu->addSeparator();
    auto* exports = new RunExports(
        m_document, m_runner, suggest,
        [this](double aspect) { return m_views->viewportPane().camera(aspect); }, *this);
    exportMenu->addActions(exports->actions());
    exportMenu->addSeparator();
    exportMenu->addAction(m_files->makeBundleAction());

    fileMenu->addSeparator();
    fileMenu->addAction(makeAction(this, {tr("&Quit"), "", tr("Ctrl+Q")}, [this] { close(); }));
    toolBar->addSeparator();

    auto* edits = new EditCommands(m_document, *this);
    QMenu* editMenu = menuBar()->addMenu(tr("&Edit"));
    ViewportPane& viewport = m_views->viewportPane();
    // While the viewport's context menu is open, objects are added where it was asked for.
    const auto menuPosition = std::make_shared<std::optional<QPointF>>();
    auto* addMenu = new AddMenu(
        m_document, [&viewport, menuPosition] { return viewport.viewFocus(*menuPosition); }, *this);
    connect(&viewport, &ViewportPane::menuRequested, this, [edits, menuPosition](QPoint position) {
        QMenu menu;
        edits->fillContextMenu(menu);
        *menuPosition = position;
        menu.exec(position);
        menuPosition->reset();
    });
    menuBar()->addMenu(addMenu);
    edits->fill(*editMenu, *addMenu, *toolBar, (new ArrangeCommands(m_document, *this))->actions());
    viewport.fillToolsMenu(*menuBar()->addMenu(tr("&Tools")));
    QMenu* mazeMenu = menuBar()->addMenu(tr("&Maze"));

    const QList<QAction*> indexCommands = makeIndexCommands(m_runner, *this);
    menuBar()->addMenu(tr("&Index"))->addActions(indexCommands);
    viewport.addCommands(indexCommands);

    auto* transport = new TransportBar(m_document, m_runner);
    addToolBar(Qt::BottomToolBarArea, transport);
    QMenu* runMenu = menuBar()->addMenu(tr("&Run"));
    transport->fill(*runMenu);
    // A presenter's remote control sends these keys.
    for (const auto& [key, frames] : {std::pair(Qt::Key_PageDown, 1),
                                      {Qt::Key_Right, 1},
                                      {Qt::Key_PageUp, -1},
                                      {Qt::Key_Left, -1}}) {
        auto* shortcut =
            new QShortcut(key, this, this, [this, step = frames] { m_runner.stepBy(step); });
        shortcut->setEnabled(false);
        connect(m_modes, &WindowModes::changed, shortcut, [this, shortcut] {
            shortcut->setEnabled(m_modes->mode() == WindowModes::Mode::Presenting);
        });
    }

    auto* tree = new SceneTree(m_document);
    connect(&m_runner, &Runner::updated, tree,
            [this, tree] { tree->showFailures(m_runner.frame()); });
    auto* history = new QUndoView(&m_document.history());
    history->setAccessibleName(tr("History"));
    history->setEmptyLabel(tr("As opened"));
    QDockWidget* treeDock =
        m_docks->add("scene", tr("Scene"), tree, Qt::LeftDockWidgetArea, {leftDockWidth, 380});
    QMenu* viewMenu = menuBar()->addMenu(tr("&View"));
    m_views->fill(*viewMenu);
    viewMenu->addSeparator();
    m_docks->add("history", tr("History"), history, Qt::LeftDockWidgetArea, {leftDockWidth, 300});
    auto* notes = new NotesPanel(m_document);
    QDockWidget* notesDock = m_docks->addClosed("notes", tr("Notes"), notes, Qt::LeftDockWidgetArea,
                                                {leftDockWidth, 300});
    connect(&m_document, &Document::sceneReplaced, notesDock, [this, notes, notesDock] {
        if (m_modes->mode() == WindowModes::Mode::Editing) {
            notesDock->setVisible(notes->hasNotes());
            QTimer::singleShot(0, notesDock, &QWidget::raise);
        }
    });
    m_docks->add("inspector", tr("Inspector"), new Inspector(m_document, m_runner),
                 Qt::RightDockWidgetArea, rightDockSize);
    const Workspace workspace{m_document, m_runner, *this, *m_docks, suggest};
    registerExperiments(workspace, *runMenu, exports->metricsAction());
    connect(m_files, &FileCommands::scenarioOpened, this,
            registerMazeDocks(workspace, m_views->mazePane()));
    m_views->mazePane().fill(*mazeMenu);
    QDockWidget* problems =
        m_docks->addClosed("problems", tr("Problems"), new ProblemsPanel(m_document, m_runner),
                           Qt::BottomDockWidgetArea, bottomDockSize);
    connect(m_files, &FileCommands::opened, problems, [problems](const Problems& found) {
        if (found.size() > 1) {
            problems->show();
        }
    });
    viewMenu->addActions(m_docks->toggleActions());
    viewMenu->addAction(makeAction(this, {tr("&Reset Layout"), "", {}, tr("Put every dock back.")},
                                   [this] { m_docks->reset(); }));
    // This does not use makeAction, which would clear a text field's focus before the command runs.
    describeAction(viewMenu->addAction(QString(), this,
                                       [this] { m_docks->focusNext(*m_views->currentWidget()); }),
                   {tr("Ne&xt Pane"), "", Qt::Key_F6,
                    tr("Take the keyboard to the next dock, or back to the view.")});
    viewMenu->addSeparator();
    viewMenu->addMenu(tr("T&heme"))->addActions((new Theme(this))->actions());
    viewMenu->addAction(m_modes->presentAction());

    auto* help = new HelpMenu(m_document, *this);
    menuBar()->addMenu(help);
    connect(help, &HelpMenu::objectFound, this, &MainWindow::leaveWelcome);
    toolBar->addSeparator();
    toolBar->addActions({help->findAction(), m_modes->presentAction()});

    connect(edits, &EditCommands::done, this,
            [this](const QString& what) { statusBar()->showMessage(what, messageMilliseconds); });
    connect(edits, &EditCommands::renameRequested, tree, [tree, treeDock] {
        treeDock->show();
        tree->renameSelection();
    });
    connect(tree, &QWidget::customContextMenuRequested, this, [tree, edits](QPoint point) {
        QMenu menu;
        edits->fillContextMenu(menu);
        menu.exec(tree->viewport()->mapToGlobal(point));
    });
}

void MainWindow::buildStatusBar() {
    auto* hint = new QLabel(m_views->hint());
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    hint->setIndent(4);
    statusBar()->addWidget(hint, 1);
    const auto showHint = [this, hint] {
        const WindowModes::Mode mode = m_modes->mode();
        hint->setText(mode == WindowModes::Mode::Welcome
                          ? tr("Double-click an example to open it  ·  Ctrl+K finds anything  ·  "
                               "F1 lists the keys")
                      : mode == WindowModes::Mode::Presenting
                          ? tr("Esc ends the presentation  ·  %1").arg(m_views->hint())
                          : m_views->hint());
    };
    connect(m_views, &ViewTabs::hintChanged, hint, showHint);
    connect(m_modes, &WindowModes::changed, hint, showHint);
    connect(m_modes, &WindowModes::changed, statusBar(), &QStatusBar::clearMessage);
    connect(m_files, &FileCommands::saved, this, [this](const QString& message) {
        statusBar()->showMessage(message, messageMilliseconds);
    });

    auto* progress = new QProgressBar;
    progress->setFixedSize(180, hint->sizeHint().height());
    progress->setFormat(tr("Working… %p %"));
    statusBar()->addPermanentWidget(progress);
    progress->hide();
    connect(&m_runner, &Runner::updated, progress, &QWidget::hide);
    connect(&m_runner, &Runner::progressed, progress, [progress](double share) {
        progress->setValue(qRound(100 * share));
        progress->show();
    });
}

} // namespace shoal
