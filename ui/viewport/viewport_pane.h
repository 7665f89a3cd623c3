#pragma once

#include <QActionGroup>
#include <QLabel>
#include <QMenu>
#include <QToolBar>

namespace shoal {

class Document;
class Runner;
class Viewport;

/// The viewport under its toolbar or, without OpenGL 3.3, a note that says so.
class ViewportPane : public QWidget {
    Q_OBJECT

public:
    ViewportPane(Document& document, Runner& runner);

    void fill(QMenu& menu) const { menu.addActions(m_views->actions()); }
    /// To its toolbar.
    void addCommands(const QList<QAction*>& commands);

    bool canDraw() const { return m_viewport != nullptr; }
    void frameSelection();
    QString hint() const;

signals:
    void hintChanged();
    void selectionOpened();

private:
    void addViewActions();
    void showView();
    void showFailure(const QString& reason);

    QToolBar* m_toolBar = new QToolBar;
    QActionGroup* m_views = new QActionGroup(this);
    QLabel* m_note = new QLabel;
    Viewport* m_viewport = nullptr;
};

} // namespace shoal
