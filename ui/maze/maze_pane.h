#pragma once

#include "kit/file_dialogs.h"
#include "maze/maze_stroke.h"

#include <QActionGroup>
#include <QMenu>
#include <QToolBar>

namespace shoal {

class Document;
class MazeCanvas;
class MazeModel;
class NumberField;
class Runner;

/// The maze editor: the canvas with its tools and commands.
class MazePane : public QWidget {
    Q_OBJECT

public:
    MazePane(Document& document, Runner& runner);

    /// The toolbar with Solve, Live, Compare and Explain. The caller places it.
    QToolBar* searchBar() const { return m_searchBar; }
    void fill(QMenu& menu) const { menu.addActions(m_menuActions); }
    void addFrameAction(QAction* action) { m_toolBar->addAction(action); }
    void addExplainAction(QAction* action);
    QList<QAction*> makeExports(const SuggestPath& suggest);
    MazeModel& model() { return *m_model; }

    bool hasMaze() const;
    /// Whether the selection is exactly the maze that is being edited, or its fleet.
    bool showsSelection() const;
    void fit();
    /// A presentation gives the toolbar's room to the maze. The tools keep their shortcuts.
    void setPresenting(bool presenting) { m_toolBar->setHidden(presenting); }
    QString hint() const;

signals:
    void hintChanged();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void addTools();
    void addBrushControls();
    void addGridCommands();
    void addSearchCommands(Runner& runner);
    /// Adds an integer field to the toolbar. `refresh` calls `read` to get the value to show.
    void addField(const QString& name, const QString& label, const QString& hint,
                  std::function<int()> read, const std::function<void(int)>& write);
    /// Adds a command that is enabled only while the maze editor is visible.
    QAction* addCommand(QAction* action);
    void addMenuSeparator();
    void addLabelled(QAction* action);
    void setBrushSize(int size);
    void addOverlays();
    void refresh();

    MazeModel* m_model;
    MazeCanvas* m_canvas;
    QToolBar* m_toolBar = new QToolBar;
    QToolBar* m_searchBar = new QToolBar;
    QActionGroup* m_tools = new QActionGroup(this);
    QList<QAction*> m_menuActions;
    QList<QAction*> m_editorActions;
    QList<QAction*> m_mazeActions;
    QAction* m_live = nullptr;
    QAction* m_compare = nullptr;
    QActionGroup* m_overlays = new QActionGroup(this);
    std::vector<std::pair<NumberField*, std::function<int()>>> m_fields;
};

} // namespace shoal
