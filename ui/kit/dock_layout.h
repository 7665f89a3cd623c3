#pragma once

#include <QDockWidget>
#include <QMainWindow>

namespace shoal {

/// Manages a main window's docks: their default layout, and the layout that the user saved.
class DockLayout : public QObject {
    Q_OBJECT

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

    /// Lets a dock stay in a presentation, where it takes this share of the window's width or
    /// height.
    void keepWhilePresenting(QDockWidget* dock, double share);

    /// Hides every dock. `restoreHidden` shows the docks and the toolbars as they were before.
    void hideAll();
    /// Like `hideAll`, but the docks that suit a presentation stay, without their title bars.
    void present();
    void restoreHidden();
    /// Moves the keyboard focus to the next visible dock, or from the last one to `view`.
    void focusNext(QWidget& view) const;

signals:
    void presentingChanged(bool presenting);

protected:
    bool eventFilter(QObject* window, QEvent* event) override;

private:
    struct DefaultPlace {
        QDockWidget* dock;
        Qt::DockWidgetArea area;
        QSize size;
        bool startsOpen = true;
        /// It is 0 for a dock that a presentation hides.
        double presentedShare = 0;
    };

    void sizePresentedDocks();
    void bringOnScreen(QDockWidget* dock) const;

    QMainWindow& m_window;
    std::vector<DefaultPlace> m_defaults;
    /// The layout from before `hideAll`. It is empty while the docks are not hidden.
    QByteArray m_stateBeforeHiding;
    bool m_isPresenting = false;
};

} // namespace shoal
