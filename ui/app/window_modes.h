#pragma once

#include <QAction>
#include <QFont>

class QMainWindow;
class QStackedWidget;

namespace shoal {

class DockLayout;

/// Switches the window between editing, the welcome page and presenting. Leaving a mode restores
/// everything that it hid.
class WindowModes : public QObject {
    Q_OBJECT

public:
    enum class Mode {
        Editing,
        /// The welcome page fills the window, and only the first and last menus are enabled.
        Welcome,
        /// The window is full screen, with large text, no menus, and only the docks that teach.
        Presenting,
    };

    /// `pages` holds the views at index 0 and the welcome page at index 1.
    WindowModes(QMainWindow& window, QStackedWidget& pages, DockLayout& docks);
    ~WindowModes() override;

    Mode mode() const { return m_mode; }
    void enter(Mode mode);
    QAction* welcomeAction() const { return m_welcome; }
    QAction* presentAction() const { return m_present; }

signals:
    void changed();

private:
    void setPresenting(bool presenting);

    QMainWindow& m_window;
    QStackedWidget& m_pages;
    DockLayout& m_docks;
    QAction* m_welcome;
    QAction* m_present;
    Mode m_mode = Mode::Editing;
    QFont m_usualFont;
};

} // namespace shoal
