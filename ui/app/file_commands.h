#pragma once

#include "app/mark_keeper.h"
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

/// The File menu. It also tracks which file the Document belongs to.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(Document& document, Runner& runner, QWidget& window);

    /// Fills the menu and the toolbar, with `examples` after Open Recent. Returns the commands that
    /// create or open a scene.
    QList<QAction*> fill(QMenu& menu, QToolBar& toolBar, const QList<QAction*>& examples);

    /// Makes the command for File > Export > Bundle.
    QAction* makeBundleAction();

    /// The scene's name in the window's title.
    QString displayName() const { return m_file.name; }
    /// Suggests a path for an export: the scene's folder and base name, followed by `suffix`.
    QString suggestedPath(const QString& suffix) const;

    /// Each of these four asks about unsaved changes first.
    void newScene();
    void newMaze();
    /// Opens a scene, a map, a scenario or `example:NAME`. If it cannot be read, the current scene
    /// stays open.
    bool open(const QString& source);
    bool mayDiscard();
    /// Offers to restore the unsaved work of an editor that crashed. Returns whether any was
    /// restored.
    bool offerRecovery();

signals:
    void nameChanged();
    void opened(const shoal::Problems& problems);
    void saved(const QString& message);
    /// Follows `opened` when the file was a scenario. The scene is then the scenario's map.
    void scenarioOpened(const std::vector<shoal::Query>& queries);
    void meshChosen(const QString& path);
    void warned(const QString& text);

private:
    struct OpenedFile {
        FileKind kind = FileKind::Scene;
        LoadedScene loaded;
        /// Only a scenario has queries.
        std::vector<Query> queries;
    };

    void start(Scene scene, const QString& name, const Problems& problems = {});
    /// Returns nothing if the user cancels or reading fails. A failure is reported in a dialog.
    std::optional<OpenedFile> read(const QString& source);
    void askToOpen();
    void setScenePath(const QString& scenePath);
    void reloadChangedFile();
    bool confirm(const QString& question, QMessageBox::StandardButton yes,
                 QMessageBox::StandardButton no);
    bool mayOverwrite(const QString& path);
    bool save();
    bool saveAs();
    void saveRun();
    void exportBundle();
    QString askForScenePath(const QString& title, const QString& suggestion);
    /// Writes the document, with the timeline's marks if the user wants them.
    bool writeDocument(const QString& path);
    bool write(const QString& path, const Scene& scene, const QString& message);
    void recordRecentFile(const QString& path);
    void fillRecent(QMenu& menu);

    Document& m_document;
    Runner& m_runner;
    QWidget& m_window;
    FileIdentity m_file;
    FileWatch m_watch;
    Recovery m_recovery;
    MarkKeeper* m_marks;
    /// Whether the file has comments, which the scene does not keep.
    bool m_hasComments = false;
    QString m_folder;
};

} // namespace shoal
