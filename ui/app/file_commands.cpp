#include "app/file_commands.h"

#include "core/input_file.h"
#include "document/document.h"
#include "document/runner.h"
#include "formats/bundle.h"
#include "formats/scenario.h"
#include "formats/scene_file.h"
#include "kit/actions.h"
#include "kit/file_dialogs.h"
#include "kit/job_dialog.h"
#include "kit/recent_files.h"
#include "maze/map_dialog.h"
#include "objects/maze/maze_scene.h"
#include "obstacles/mesh_import.h"
#include "scene/file_names.h"
#include "scene/json.h"

#include <QDateTime>
#include <QFileDialog>
#include <QMessageBox>
#include <QRandomGenerator>

#include <map>

namespace shoal {

FileCommands::FileCommands(Document& document, Runner& runner, QWidget& window)
    : QObject(&window), m_document(document), m_runner(runner), m_window(window),
      m_recovery(document, m_file), m_marks(new MarkKeeper(document, runner, window)),
      m_folder(QDir::currentPath()) {
    connect(&m_watch, &FileWatch::changed, this, &FileCommands::reloadChangedFile);
    connect(&m_recovery, &Recovery::failed, this, &FileCommands::warned);
}

QList<QAction*> FileCommands::fill(QMenu& menu, QToolBar& toolBar,
                                   const QList<QAction*>& examples) {
    QAction* newFile = makeAction(
        this, {tr("&New Scene"), "file-plus", QKeySequence::New, tr("Start with an empty world.")},
        [this] { newScene(); });
    QAction* openFile = makeAction(
        this,
        {tr("&Open…"), "folder-open", QKeySequence::Open, tr("Open a scene, a map or a scenario.")},
        [this] { askToOpen(); });
    QAction* saveFile =
        makeAction(this, {tr("&Save"), "save", QKeySequence::Save}, [this] { save(); });
    toolBar.addActions({newFile, openFile, saveFile});

    const QList<QAction*> starts{newFile,
                                 makeAction(this,
                                            {tr("New &Maze"), "grid-3x3", tr("Ctrl+Shift+N"),
                                             tr("Start with a random maze that is ready to play.")},
                                            [this] { newMaze(); }),
                                 openFile};
    menu.addActions(starts);
    QMenu* recent = menu.addMenu(tr("Open &Recent"));
    connect(&menu, &QMenu::aboutToShow, this, [this, recent] { fillRecent(*recent); });
    menu.addActions(examples);

    menu.addSeparator();
    menu.addAction(saveFile);
    menu.addAction(
        makeAction(this, {tr("Save &As…"), "", tr("Ctrl+Shift+S")}, [this] { saveAs(); }));
    menu.addAction(
        makeAction(this,
                   {tr("Save R&un as Scene…"),
                    "",
                    {},
                    tr("Save the run's start, with the edits made since as its events.")},
                   [this] { saveRun(); }));
    menu.addAction(m_marks->action());
    return starts;
}

QString FileCommands::suggestedPath(const QString& suffix) const {
    return QDir(m_folder).filePath(QFileInfo(m_file.name).completeBaseName() + suffix);
}

void FileCommands::newScene() {
    if (mayDiscard()) {
        start({}, tr("Untitled"));
    }
}

void FileCommands::newMaze() {
    if (mayDiscard()) {
        start(randomMazeScene(QRandomGenerator::global()->generate()), tr("Untitled"));
    }
}

auto FileCommands::read(const QString& source) -> std::optional<OpenedFile> {
    const auto result = std::make_shared<OpenedFile>();
    const std::string path = source.toStdString();
    const auto inBackground = [&](std::function<void()> job) {
        return runInBackground(&m_window, tr("Opening %1…").arg(source), std::move(job));
    };
    try {
        bool isRead = inBackground([result, path, &schema = m_document.schema()] {
            if (extensionOf(path) == ".scen") {
                Scenario scenario = loadScenario(path);
                *result = {
                    FileKind::Map, {playableMazeScene(scenario.grid)}, std::move(scenario.queries)};
            } else if (result->kind = kindOfInput(path); result->kind != FileKind::Map) {
                result->loaded = loadScene(path, schema);
            }
        });
        if (isRead && result->kind == FileKind::Map && result->queries.empty()) {
            const std::optional<Map> map = MapDialog::ask(source, &m_window);
            isRead = map && inBackground([result, path, map] {
                         result->loaded = {playableMazeScene(map->grid, map->ends, map->cellSize),
                                           asWarningsAbout(path, map->warnings)};
                     });
        }
        if (isRead) {
            return std::move(*result);
        }
    } catch (const std::exception& error) {
        showFailure(&m_window, tr("The file could not be opened."),
                    QString::fromUtf8(error.what()));
    }
    return std::nullopt;
}

bool FileCommands::open(const QString& source) {
    // The file is read first, so that the user is not asked to discard a scene for an unreadable
    // file.
    const std::optional<OpenedFile> result = read(source);
    const QDateTime written = QFileInfo(source).lastModified();
    if (!result || !mayDiscard()) {
        return false;
    }
    if (QFileInfo(source).lastModified() != written) { // The user has just saved over this file.
        return open(source);
    }
    const auto& [kind, loaded, queries] = *result;
    const QFileInfo file(source);
    start(loaded.scene,
          kind == FileKind::Example ? source.mid(examplePrefix.size()) : file.fileName(),
          loaded.problems);
    if (!queries.empty()) {
        emit scenarioOpened(queries);
    }
    if (kind == FileKind::Scene) {
        setScenePath(file.absoluteFilePath());
        m_marks->open(m_file.scenePath);
    }
    if (kind != FileKind::Example) {
        recordRecentFile(file.absoluteFilePath());
    }
    return true;
}

bool FileCommands::mayDiscard() {
    commitPendingInput();
    m_document.commitTransaction();
    if (!m_document.isModified()) {
        return true;
    }
    QMessageBox question(QMessageBox::Question, "Shoal",
                         tr("Save the changes to %1?").arg(m_file.name),
                         QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &m_window);
    question.setTextFormat(Qt::PlainText);
    question.setDefaultButton(QMessageBox::Save);
    const int answer = question.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

void FileCommands::start(Scene scene, const QString& name, const Problems& problems) {
    setScenePath({});
    m_marks->open({});
    m_hasComments = std::ranges::count(problems, commentsWarning, &Problem::cause) > 0;
    m_file.name = name;
    m_document.replace(std::move(scene));
    emit nameChanged();
    emit opened(problems);
}

void FileCommands::setScenePath(const QString& scenePath) {
    m_file.scenePath = scenePath;
    m_watch.watch(scenePath);
}

bool FileCommands::offerRecovery() {
    std::optional<Recovery::Recovered> recovered = m_recovery.offer(&m_window);
    if (recovered) {
        start(std::move(recovered->scene), recovered->identity.name);
        setScenePath(recovered->identity.scenePath);
        m_document.history().resetClean();
    }
    return recovered.has_value();
}

bool FileCommands::confirm(const QString& question, QMessageBox::StandardButton yes,
                           QMessageBox::StandardButton no) {
    QMessageBox box(QMessageBox::Question, "Shoal", question, yes | no, &m_window);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(no);
    return box.exec() == yes;
}

void FileCommands::reloadChangedFile() {
    const QString path = m_file.scenePath;
    m_watch.watch(path);
    try {
        const LoadedScene loaded = loadScene(path.toStdString(), m_document.schema());
        commitPendingInput();
        if (m_document.isModified() &&
            !confirm(tr("%1 has changed on disk. Load it again, and lose your changes here?")
                         .arg(m_file.name),
                     QMessageBox::Yes, QMessageBox::No)) {
            m_document.history().resetClean();
            return;
        }
        start(loaded.scene, m_file.name, loaded.problems);
        setScenePath(path);
        m_marks->open(path);
    } catch (const Error& error) {
        emit warned(tr("The file has changed on disk, but cannot be read, so the scene stays as it "
                       "was.\n%1")
                        .arg(QString::fromUtf8(error.what())));
    }
}

bool FileCommands::mayOverwrite(const QString& path) {
    if (path != m_file.scenePath) {
        return true;
    }
    if (m_watch.hasChanged()) {
        return confirm(tr("%1 has changed on disk. Save over it?").arg(m_file.name),
                       QMessageBox::Save, QMessageBox::Cancel);
    }
    return !m_hasComments ||
           confirm(tr("%1 has comments, which saving drops. Text in the scene's Notes is kept.")
                       .arg(m_file.name),
                   QMessageBox::Save, QMessageBox::Cancel);
}

void FileCommands::askToOpen() {
    QString maps = "*.scen *.json";
    for (const std::string_view extension : mapExtensions) {
        maps += " *" + QString::fromUtf8(extension.data(), std::ssize(extension));
    }
    const QString path = QFileDialog::getOpenFileName(
        &m_window, tr("Open"), m_folder,
        tr("Scenes and maps (*.shoal %1);;Scenes (*.shoal);;All files (*)").arg(maps));
    if (isMeshFile(path)) {
        emit meshChosen(path);
    } else if (!path.isEmpty()) {
        open(path);
    }
}

bool FileCommands::save() {
    m_document.commitTransaction();
    if (m_file.scenePath.isEmpty()) {
        return saveAs();
    }
    if (!writeDocument(m_file.scenePath)) {
        return false;
    }
    m_document.history().setClean();
    return true;
}

bool FileCommands::saveAs() {
    m_document.commitTransaction();
    const QString path = askForScenePath(tr("Save Scene"), suggestedPath(".shoal"));
    if (path.isEmpty() || !writeDocument(path)) {
        return false;
    }
    setScenePath(path);
    m_file.name = QFileInfo(path).fileName();
    m_hasComments = false;
    m_document.history().setClean();
    emit nameChanged();
    return true;
}

QAction* FileCommands::makeBundleAction() {
    return makeAction(
        this,
        {tr("&Bundle…"),
         "",
         {},
         tr("Write a folder with the scene and every file that it needs, to hand on.")},
        [this] { exportBundle(); });
}

void FileCommands::exportBundle() {
    m_document.commitTransaction();
    const QString folder = QFileDialog::getSaveFileName(
        &m_window, tr("Name the Bundle's New Folder"), suggestedPath("-bundle"), {}, nullptr,
        QFileDialog::DontConfirmOverwrite);
    if (!folder.isEmpty()) {
        runExport(&m_window, folder, [&, scene = m_document.scene()](const Progress& progress) {
            writeBundle(pathFromUtf8(folder.toStdString()), scene, m_document.schema(), progress);
        });
    }
}

void FileCommands::saveRun() {
    m_runner.record([this](const Recording& recording) {
        const QString path = askForScenePath(tr("Save Run as Scene"), suggestedPath("-run.shoal"));
        if (!path.isEmpty() && write(path, recording.scene, tr("Saved %1").arg(path)) &&
            path == m_file.scenePath) {
            m_document.history().resetClean();
        }
    });
}

QString FileCommands::askForScenePath(const QString& title, const QString& suggestion) {
    return askWhereToSave(&m_window, title, suggestion, {{tr("Shoal scenes"), "shoal"}});
}

bool FileCommands::writeDocument(const QString& path) {
    const std::optional<Scene> scene = m_marks->sceneToSave();
    if (!scene || !write(path, *scene,
                         (m_marks->hasLeftMarksOut() ? tr("Saved %1, without the timeline's marks")
                                                     : tr("Saved %1"))
                             .arg(path))) {
        return false;
    }
    m_marks->noteSaved(path);
    return true;
}

bool FileCommands::write(const QString& path, const Scene& scene, const QString& message) {
    if (!mayOverwrite(path)) {
        return false;
    }
    try {
        saveScene(path.toStdString(), scene, m_document.schema());
    } catch (const Error& error) {
        showFailure(&m_window, tr("The scene was not saved."), QString::fromUtf8(error.what()));
        return false;
    }
    if (path == m_file.scenePath) {
        m_watch.watch(path);
        m_hasComments = false;
    }
    recordRecentFile(path);
    emit saved(message);
    return true;
}

void FileCommands::recordRecentFile(const QString& path) {
    m_folder = QFileInfo(path).absolutePath();
    addRecentFile(path);
}

void FileCommands::fillRecent(QMenu& menu) {
    menu.clear();
    for (const QString& path : recentFiles()) {
        const QFileInfo file(path);
        menu.addAction(withoutMnemonics(tr("%1  —  %2").arg(file.fileName(), file.path())), this,
                       [this, path] { open(path); });
    }
    menu.setEnabled(!menu.isEmpty());
}

} // namespace shoal
