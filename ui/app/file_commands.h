#pragma once

#include "app/recovery.h"
#include "formats/moving_ai_scenario.h"
#include "formats/scene_file.h"
#include "kit/file_watch.h"

#include <QMenu>
#include <QMessageBox>
#include <QToolBar>

namespace shoal {

class Document;
class Runner;

/// The File menu, and which file the Document belongs to.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(Document& document, Runner& runner, QWidget& window);

    /// Returns the commands that begin a scene. `examples` go after them.
    QList<QAction*> fill(QMenu& menu, QToolBar& toolBar, const QList<QAction*>& examples);

    /// What the window's title calls the scene.
    QString displayName() const { return m_file.name; }
    /// Where a file made from the scene might go: its folder and name, with this suffix.
    QString suggestedPath(const QString& suffix) const;

    /// Each of these asks about unsaved changes first.
    void newScene();
    void newMaze();
    /// A scene, a map, a scenario or `example:NAME`. If it cannot be read, the present scene stays.
    bool open(const QString& source);
    bool mayDiscard();
    /// Returns whether the work of an editor that crashed was taken up.
    bool offerRecovery();

signals:
    void nameChanged();
    void opened(const shoal::Problems& problems);
    void saved(const QString& path);
    /// After `opened`, for its map.
    void scenarioOpened(const std::vector<shoal::Query>& queries);
    void meshChosen(const QString& path);
    void warned(const QString& text);

private:
    void start(Scene scene, const QString& name, const Problems& problems = {});
    /// Says so if it fails.
    std::optional<LoadedScene> read(const QString& source, std::vector<Query>& queries);
    void askToOpen();
    void adopt(const QString& scenePath);
    void followDisk();
    bool agrees(const QString& question, QMessageBox::StandardButton yes,
                QMessageBox::StandardButton no);
    bool mayOverwrite(const QString& path);
    bool save();
    bool saveAs();
    void saveRun();
    QString askForScenePath(const QString& title, const QString& suggestion);
    bool write(const QString& path, const Scene& scene);
    void remember(const QString& path);
    void fillRecent(QMenu& menu);

    Document& m_document;
    Runner& m_runner;
    QWidget& m_window;
    FileIdentity m_file;
    FileWatch m_watch;
    Recovery m_recovery;
    /// Whether the file has comments, which the scene does not keep.
    bool m_hasComments = false;
    QString m_folder;
};

} // namespace shoal
