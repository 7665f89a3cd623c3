#pragma once

#include <QDockWidget>
#include <QMainWindow>

namespace shoal {

/// Manages a main window's docks: their default layout, and the layout that the user saved.
class DockLayout : public QObject {
public:
    explicit DockLayout(QMainWindow& window);

    /// Adds a dock that is open by default. `size` is its default size in pixels.
    QDockWidget* add(const QString& id, const QString& title, QWidget* panel,
                     Qt::DockWidgetArea area, QSize size);

    /// Adds a dock that is closed by default. It opens as a tab in front of the last open dock of
    /// its area.
    QDockWidget* addClosed(const QString& id, const QString& title, QWidget* panel,
                           Qt::DockWidgetArea area, QSize size);
    QList<QAction*> toggleActions() const;

    /// Restores the saved layout, or the default one if none was saved.
    void restore();
    void save() const;
    void reset();

    /// Hides every dock. `restoreHidden` shows the docks and the toolbars as they were before.
    void hideAll();
    void restoreHidden();
    /// Moves the keyboard focus to the next visible dock, or from the last one to `view`.
    void focusNext(QWidget& view) const;

private:
    struct DefaultPlace {
        QDockWidget* dock;
        Qt::DockWidgetArea area;
        QSize size;
        bool startsOpen = true;
    };

    void bringOnScreen(QDockWidget* dock) const;

    QMainWindow& m_window;
    std::vector<DefaultPlace> m_defaults;
    /// The layout from before `hideAll`. It is empty while the docks are not hidden.
    QByteArray m_stateBeforeHiding;
};

} // namespace shoal
