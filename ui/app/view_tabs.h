#pragma once

#include <QMenu>
#include <QTabWidget>

namespace shoal {

class Document;
class MazePane;
class Runner;
class ViewportPane;

/// The middle of the window: the viewport, and the maze editor while there is a maze.
class ViewTabs : public QTabWidget {
    Q_OBJECT

public:
    ViewTabs(Document& document, Runner& runner);

    void fill(QMenu& viewMenu);
    ViewportPane& viewportPane() { return *m_viewport; }
    MazePane& mazePane() { return *m_maze; }
    /// Describes what the mouse does in the current view, for the status bar.
    QString hint() const;

signals:
    void hintChanged();

private:
    void bringForward(QWidget* view);

    MazePane* m_maze;
    ViewportPane* m_viewport;
    QAction* m_showMaze;
    QAction* m_frameSelection;
};

} // namespace shoal
