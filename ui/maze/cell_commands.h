#pragma once

#include <QAction>

namespace shoal {

class MazeCanvas;
class MazeModel;

/// Cut, copy, paste, delete, flip and rotate for the selected cells. While the canvas has the
/// focus, these take over the standard shortcuts from the commands for objects.
class CellCommands : public QObject {
    Q_OBJECT

public:
    CellCommands(MazeModel& model, MazeCanvas& canvas);

    const QList<QAction*>& actions() const { return m_actions; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void copy();
    void paste();
    void refresh();

    MazeModel& m_model;
    MazeCanvas& m_canvas;
    QList<QAction*> m_actions;
    QAction* m_paste;
    std::vector<std::pair<QKeySequence::StandardKey, QAction*>> m_borrowedKeys;
};

} // namespace shoal
