#pragma once

#include <QLabel>
#include <QMenu>
#include <QToolBar>

namespace shoal {

class Document;
class FrameSlider;
class Runner;

/// Plays, steps and rewinds the run, and shows its frame and time.
class TransportBar : public QToolBar {
    Q_OBJECT

public:
    TransportBar(Document& document, Runner& runner);

    void fill(QMenu& menu) const { menu.addActions(m_commands); }

private:
    void addBudgetCommand();
    void addSpeedBox();
    QLabel* addReadout(const QString& name, const QString& widestText, const QString& hint);
    void refresh();

    Runner& m_runner;
    QList<QAction*> m_commands;
    QAction* m_play;
    QAction* m_loop = nullptr;
    bool m_showsPause = false;
    FrameSlider* m_slider;
    QLabel* m_frame;
    QLabel* m_time;
    QLabel* m_cost;
};

} // namespace shoal
