#include "app/main_window.h"

#include "app/file_commands.h"
#include "app/view_tabs.h"
#include "app/window_modes.h"
#include "kit/dock_layout.h"
#include "kit/input_guard.h"
#include "obstacles/mesh_import.h"
#include "panels/banner.h"
#include "panels/file_keys.h"
#include "viewport/viewport_pane.h"

#include <QDropEvent>
#include <QMimeData>
#include <QSettings>
#include <QTimer>

namespace shoal {
namespace {

constexpr auto startedBeforeKey = "window/started_before";

QString droppedFile(const QDropEvent& event) {
    return event.mimeData()->urls().value(0).toLocalFile();
}

} // namespace

MainWindow::MainWindow(const Catalog& catalog)
    : m_document(catalog), m_runner(m_document),
      m_files(new FileCommands(m_document, m_runner, *this)), m_docks(new DockLayout(*this)) {
    new InputGuard(this);
    setAcceptDrops(true);
    buildCenter();
    buildMenusAndDocks();
    buildStatusBar();

    connect(m_files, &FileCommands::opened, m_banner, &Banner::showProblems);
    connect(m_files, &FileCommands::meshChosen, this, [this](const QString& path) { open(path); });
    connect(m_files, &FileCommands::nameChanged, this, &MainWindow::updateTitle);
    connect(&m_document.history(), &QUndoStack::cleanChanged, this, &MainWindow::updateTitle);
    connect(&m_document, &Document::refused, m_banner, &Banner::showRefusal);
    connect(&m_document, &Document::sceneChanged, m_banner, &Banner::dismissRefusal);
    connect(&m_runner, &Runner::failed, m_banner, &Banner::showRunFailure);
    connect(m_files, &FileCommands::warned, m_banner, &Banner::showWarning);

    connect(&m_runner, &Runner::updated, this, &MainWindow::showRunProblems);
    connect(m_banner, &Banner::findFileRequested, this, &MainWindow::findMissingFile);

    m_docks->restore();
    m_files->newScene();
}

void MainWindow::showFirstScene() {
    if (QSettings().value(startedBeforeKey).toBool()) {
        m_modes->enter(WindowModes::Mode::Welcome);
        return;
    }
    QSettings().setValue(startedBeforeKey, true);
    // Without the viewport, only a maze has anything to show.
    if (m_views->viewportPane().canDraw() && m_files->open("example:aquarium")) {
        m_runner.play();
    } else {
        newMaze();
    }
}

bool MainWindow::offerRecovery() {
    return m_files->offerRecovery();
}

void MainWindow::newMaze() {
    m_files->newMaze();
}

MainWindow::~MainWindow() {
    // The children refer to the document and the runner, but members are destroyed before children,
    // so the children are deleted here. QMainWindow still needs its layout and tab bars.
    hide();
    const auto mayDelete = [](const QObject* child) {
        return !child->inherits("QLayout") && !child->inherits("QTabBar");
    };
    while (std::ranges::any_of(children(), mayDelete)) {
        delete *std::find_if(children().rbegin(), children().rend(), mayDelete);
    }
}

bool MainWindow::open(const QString& source, const std::optional<ViewFocus>& focus) {
    if (!isMeshFile(source)) {
        return m_files->open(source);
    }
    leaveWelcome();
    return importMesh(m_document, source, focus, this);
}

void MainWindow::playExample(const QString& source) {
    // A maze stays paused, because its search is meant to be stepped through.
    if (m_files->open(source) && m_views->currentWidget() == &m_views->viewportPane()) {
        m_runner.play();
    }
}

void MainWindow::leaveWelcome() {
    if (m_modes->mode() == WindowModes::Mode::Welcome) {
        m_modes->enter(WindowModes::Mode::Editing);
    }
}

std::optional<ObjectId> MainWindow::objectWithMissingFile() const {
    for (const ObjectId id :
         m_runner.frame() ? m_runner.frame()->failed : std::vector<ObjectId>()) {
        if (fileKeyOf(m_document, id)) {
            return id;
        }
    }
    return std::nullopt;
}

void MainWindow::showRunProblems() {
    if (const Frame* frame = m_runner.frame()) {
        m_banner->showRunProblems(frame->problems, objectWithMissingFile().has_value());
    }
}

void MainWindow::findMissingFile() {
    if (const std::optional<ObjectId> id = objectWithMissingFile()) {
        m_document.select({*id});
        if (findFileAgain(m_document, *id, this)) {
            m_runner.reset(); // The same name is no edit, so reload the file explicitly.
        }
    }
}

void MainWindow::updateTitle() {
    // Qt shows a doubled "[*]" literally, which keeps that text in a file's name intact.
    setWindowTitle(tr("%1[*] — Shoal").arg(m_files->displayName().replace("[*]", "[*][*]")));
    setWindowModified(m_document.isModified());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(m_files->mayDiscard());
    if (event->isAccepted()) {
        m_runner.pause();
        m_modes->enter(WindowModes::Mode::Editing);
        m_docks->save();
    }
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        m_modes->enter(WindowModes::Mode::Editing);
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!droppedFile(*event).isEmpty()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // The file is opened later, so that the drag's source is not blocked while a dialog is open.
    const std::optional<ViewFocus> focus =
        m_views->viewportPane().viewFocus(mapToGlobal(event->position()));
    QTimer::singleShot(0, this, [this, focus, path = droppedFile(*event)] { open(path, focus); });
}

} // namespace shoal
