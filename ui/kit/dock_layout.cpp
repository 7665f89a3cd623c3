#include "kit/dock_layout.h"

#include <QApplication>
#include <QScreen>
#include <QSettings>
#include <QTimer>
#include <QToolBar>

#include <map>

namespace shoal {
namespace {

constexpr auto geometryKey = "window/geometry";
constexpr auto layoutKey = "window/layout";
constexpr QSize firstWindowSize(1360, 820);

} // namespace

DockLayout::DockLayout(QMainWindow& window) : QObject(&window), m_window(window) {
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    connect(qApp, &QGuiApplication::screenRemoved, this, [this] {
        for (const Home& home : m_homes) {
            bringOnScreen(home.dock);
        }
    });
}

QDockWidget* DockLayout::add(const QString& id, const QString& title, QWidget* panel,
                             Qt::DockWidgetArea area, QSize size) {
    auto* dock = new QDockWidget(title, &m_window);
    dock->setObjectName(id);
    dock->setWidget(panel);
    m_window.addDockWidget(area, dock);
    m_homes.push_back({dock, area, size});
    // Not visibilityChanged, which calls a dock that is off screen invisible.
    connect(dock->toggleViewAction(), &QAction::toggled, this, [this, dock](bool visible) {
        if (visible && m_putAway.isEmpty()) {
            QTimer::singleShot(0, dock, [this, dock] {
                dock->raise();
                bringOnScreen(dock);
            });
        }
    });
    return dock;
}

QDockWidget* DockLayout::addClosed(const QString& id, const QString& title, QWidget* panel,
                                   Qt::DockWidgetArea area, QSize size) {
    QDockWidget* dock = add(id, title, panel, area, size);
    m_homes.back().startsOpen = false;
    dock->hide();
    return dock;
}

QList<QAction*> DockLayout::toggleActions() const {
    QList<QAction*> actions;
    for (const Home& home : m_homes) {
        actions << home.dock->toggleViewAction();
    }
    return actions;
}

void DockLayout::restore() {
    const QSettings settings;
    if (!m_window.restoreGeometry(settings.value(geometryKey).toByteArray())) {
        m_window.resize(firstWindowSize.boundedTo(m_window.screen()->availableSize() * 0.95));
    }
    if (!m_window.restoreState(settings.value(layoutKey).toByteArray())) {
        reset();
    }
}

void DockLayout::save() const {
    QSettings settings;
    settings.setValue(geometryKey, m_window.saveGeometry());
    settings.setValue(layoutKey, m_window.saveState());
}

void DockLayout::reset() {
    QList<QDockWidget*> docks;
    QList<int> widths;
    QList<int> heights;
    for (const Home& home : m_homes) {
        home.dock->setFloating(false);
        m_window.removeDockWidget(home.dock);
    }
    std::map<Qt::DockWidgetArea, QDockWidget*> hosts;
    for (const Home& home : m_homes) {
        m_window.addDockWidget(home.area, home.dock);
        if (QDockWidget*& host = hosts[home.area]; home.startsOpen || !host) {
            host = home.dock;
        } else {
            m_window.tabifyDockWidget(host, home.dock);
        }
        home.dock->setVisible(home.startsOpen);
        docks << home.dock;
        widths << home.size.width();
        heights << home.size.height();
    }
    m_window.resizeDocks(docks, widths, Qt::Horizontal);
    m_window.resizeDocks(docks, heights, Qt::Vertical);
    for (QToolBar* toolBar : m_window.findChildren<QToolBar*>(Qt::FindDirectChildrenOnly)) {
        toolBar->show();
    }
}

void DockLayout::putAway() {
    m_putAway = m_window.saveState();
    for (const Home& home : m_homes) {
        home.dock->hide();
    }
}

void DockLayout::bringBack() {
    if (!m_putAway.isEmpty()) {
        m_window.restoreState(m_putAway);
        m_putAway.clear();
    }
}

void DockLayout::focusNext(QWidget& view) const {
    const QWidget* focus = QApplication::focusWidget();
    auto next = std::ranges::find_if(
        m_homes, [&](const Home& home) { return home.dock->isAncestorOf(focus); });
    for (next = next == m_homes.end() ? m_homes.begin() : next + 1; next != m_homes.end(); ++next) {
        for (QWidget* control : next->dock->findChildren<QWidget*>()) {
            if (next->dock->isVisible() && control->isVisible() && control->isEnabled() &&
                (control->focusPolicy() & Qt::TabFocus)) {
                next->dock->raise();
                next->dock->activateWindow();
                control->setFocus(Qt::TabFocusReason);
                return;
            }
        }
    }
    m_window.activateWindow();
    view.setFocus(Qt::TabFocusReason);
}

void DockLayout::bringOnScreen(QDockWidget* dock) const {
    // A dock that is being dragged is where the user wants it.
    if (!dock->isFloating() || QGuiApplication::mouseButtons() != Qt::NoButton) {
        return;
    }
    QRect place = dock->geometry();
    const QScreen* screen = QGuiApplication::screenAt(place.center());
    const QRect room = (screen ? screen : m_window.screen())->availableGeometry();
    place.setSize(place.size().boundedTo(room.size()));
    place.moveTo(std::clamp(place.x(), room.left(), room.right() + 1 - place.width()),
                 std::clamp(place.y(), room.top(), room.bottom() + 1 - place.height()));
    if (place != dock->geometry()) {
        dock->setGeometry(place);
    }
}

} // namespace shoal
