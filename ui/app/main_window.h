#pragma once

#include "document/document.h"
#include "document/insertion_point.h"
#include "document/runner.h"

#include <QMainWindow>

class QStackedWidget;

namespace shoal {

class Banner;
class DockLayout;
class FileCommands;
class ViewTabs;
class WindowModes;

/// Wires the editor's parts together.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Starts with an empty scene.
    explicit MainWindow(const Catalog& catalog);
    ~MainWindow() override;

    /// Handles a start without a file: it shows the aquarium the first time, and the welcome page
    /// after that.
    void showFirstScene();
    void newMaze();
    /// See FileCommands::offerRecovery.
    bool offerRecovery();
    /// Opens a scene, a map or `example:NAME`. A mesh is imported into the current scene instead,
    /// near `focus`.
    bool open(const QString& source, const std::optional<ViewFocus>& focus = {});

    Document& document() { return m_document; }
    Runner& runner() { return m_runner; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void buildCenter();
    void buildMenusAndDocks();
    void buildFileMenuAndWelcomePage(QMenu& fileMenu, QToolBar& toolBar);
    void buildStatusBar();
    void playExample(const QString& source);
    void leaveWelcome();
    std::optional<ObjectId> objectWithMissingFile() const;
    void showRunProblems();
    void findMissingFile();
    void updateTitle();

    Document m_document;
    Runner m_runner;
    FileCommands* m_files;
    DockLayout* m_docks;
    Banner* m_banner = nullptr;
    ViewTabs* m_views = nullptr;
    QStackedWidget* m_pages = nullptr;
    WindowModes* m_modes = nullptr;
};

} // namespace shoal
