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
    window.installEventFilter(this);
    connect(qApp, &QGuiApplication::screenRemoved, this, [this] {
        for (const DefaultPlace& entry : m_defaults) {
            bringOnScreen(entry.dock);
        }
    });
}

QDockWidget* DockLayout::add(const QString& id, const QString& title, QWidget* panel,
                             Qt::DockWidgetArea area, QSize size) {
    auto* dock = new QDockWidget(title, &m_window);
    dock->setObjectName(id);
    dock->setWidget(panel);
    m_window.addDockWidget(area, dock);
    m_defaults.push_back({dock, area, size});
    // visibilityChanged would not do here, because it reports an off-screen dock as invisible.
    connect(dock->toggleViewAction(), &QAction::toggled, this, [this, dock](bool visible) {
        if (m_isPresenting) {
            QTimer::singleShot(0, this, &DockLayout::sizePresentedDocks);
        } else if (visible && m_stateBeforeHiding.isEmpty()) {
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
    m_defaults.back().startsOpen = false;
    dock->hide();
    return dock;
}

QList<QAction*> DockLayout::toggleActions() const {
    QList<QAction*> actions;
    for (const DefaultPlace& entry : m_defaults) {
        actions << entry.dock->toggleViewAction();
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
    for (const DefaultPlace& entry : m_defaults) {
        entry.dock->setFloating(false);
        m_window.removeDockWidget(entry.dock);
    }
    std::map<Qt::DockWidgetArea, QDockWidget*> hosts;
    for (const DefaultPlace& entry : m_defaults) {
        m_window.addDockWidget(entry.area, entry.dock);
        if (QDockWidget*& host = hosts[entry.area]; entry.startsOpen || !host) {
            host = entry.dock;
        } else {
            m_window.tabifyDockWidget(host, entry.dock);
        }
        entry.dock->setVisible(entry.startsOpen);
        docks << entry.dock;
        widths << entry.size.width();
        heights << entry.size.height();
    }
    m_window.resizeDocks(docks, widths, Qt::Horizontal);
    m_window.resizeDocks(docks, heights, Qt::Vertical);
    for (QToolBar* toolBar : m_window.findChildren<QToolBar*>(Qt::FindDirectChildrenOnly)) {
        toolBar->show();
    }
}

void DockLayout::hideAll() {
    m_stateBeforeHiding = m_window.saveState();
    for (const DefaultPlace& entry : m_defaults) {
        entry.dock->hide();
    }
}

void DockLayout::keepWhilePresenting(QDockWidget* dock, double share) {
    std::ranges::find(m_defaults, dock, &DefaultPlace::dock)->presentedShare = share;
}

void DockLayout::present() {
    m_stateBeforeHiding = m_window.saveState();
    m_isPresenting = true;
    for (const DefaultPlace& entry : m_defaults) {
        if (entry.presentedShare == 0) {
            entry.dock->hide();
        } else if (!entry.dock->isFloating()) {
            entry.dock->setTitleBarWidget(new QWidget(entry.dock));
        }
    }
    emit presentingChanged(true);
    QTimer::singleShot(0, this, &DockLayout::sizePresentedDocks);
}

bool DockLayout::eventFilter(QObject* /*window*/, QEvent* event) {
    if (m_isPresenting && event->type() == QEvent::Resize) {
        QTimer::singleShot(0, this, &DockLayout::sizePresentedDocks);
    }
    return false;
}

void DockLayout::sizePresentedDocks() {
    for (const DefaultPlace& entry : m_defaults) {
        if (m_isPresenting && entry.presentedShare > 0 && entry.dock->isVisible()) {
            const bool isAtSide =
                Qt::DockWidgetAreas(Qt::LeftDockWidgetArea | Qt::RightDockWidgetArea)
                    .testAnyFlag(m_window.dockWidgetArea(entry.dock));
            m_window.resizeDocks(
                {entry.dock},
                {int(entry.presentedShare * (isAtSide ? m_window.width() : m_window.height()))},
                isAtSide ? Qt::Horizontal : Qt::Vertical);
        }
    }
}

void DockLayout::restoreHidden() {
    if (std::exchange(m_isPresenting, false)) {
        for (const DefaultPlace& entry : m_defaults) {
            const std::unique_ptr<QWidget> blank(entry.dock->titleBarWidget());
            entry.dock->setTitleBarWidget(nullptr);
        }
        emit presentingChanged(false);
    }
    if (!m_stateBeforeHiding.isEmpty()) {
        m_window.restoreState(m_stateBeforeHiding);
        m_stateBeforeHiding.clear();
    }
}

void DockLayout::focusNext(QWidget& view) const {
    const QWidget* focus = QApplication::focusWidget();
    auto next = std::ranges::find_if(
        m_defaults, [&](const DefaultPlace& entry) { return entry.dock->isAncestorOf(focus); });
    for (next = next == m_defaults.end() ? m_defaults.begin() : next + 1; next != m_defaults.end();
         ++next) {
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
    // A dock that the user is dragging is left alone.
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
