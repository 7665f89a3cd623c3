#pragma once

#include <QDockWidget>
#include <QMainWindow>

namespace shoal {

/// A main window's docks: where they start, and where the user left them.
class DockLayout : public QObject {
public:
    explicit DockLayout(QMainWindow& window);

    /// `size` is the room that it gets at first.
    QDockWidget* add(const QString& id, const QString& title, QWidget* panel,
                     Qt::DockWidgetArea area, QSize size);

    /// One that starts closed, and opens as a tab in front of the last open one of its area.
    QDockWidget* addClosed(const QString& id, const QString& title, QWidget* panel,
                           Qt::DockWidgetArea area, QSize size);
    QList<QAction*> toggleActions() const;

    /// As it was last saved, or else as it starts.
    void restore();
    void save() const;
    void reset();

    /// Hides every dock. `bringBack` shows the docks and the toolbars as they were before.
    void putAway();
    void bringBack();
    /// Gives the keyboard to the next dock on show, and after the last to `view`.
    void focusNext(QWidget& view) const;

private:
    struct Home {
        QDockWidget* dock;
        Qt::DockWidgetArea area;
        QSize size;
        bool startsOpen = true;
    };

    void bringOnScreen(QDockWidget* dock) const;

    QMainWindow& m_window;
    std::vector<Home> m_homes;
    /// The layout from before `putAway`.
    QByteArray m_putAway;
};

} // namespace shoal
