#include "viewport/flight_keys.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QWidget>

namespace shoal {
namespace {

Vec3 flightHeadingOf(int key) {
    return {int(key == Qt::Key_D) - int(key == Qt::Key_A),
            int(key == Qt::Key_E) - int(key == Qt::Key_Q),
            int(key == Qt::Key_W) - int(key == Qt::Key_S)};
}

} // namespace

FlightKeys::FlightKeys(QWidget& view, ToolBox& tools) : QObject(&view), m_tools(tools) {
    view.installEventFilter(this);
    m_timer.setInterval(16);
    connect(&m_timer, &QTimer::timeout, this, &FlightKeys::advance);
}

bool FlightKeys::eventFilter(QObject* /*view*/, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::FocusOut) {
        m_held.clear();
    }
    if (type != QEvent::ShortcutOverride && type != QEvent::KeyPress &&
        type != QEvent::KeyRelease) {
        return false;
    }
    // A key that is still held after the flight must not repeat as a shortcut.
    const auto& key = static_cast<QKeyEvent&>(*event);
    if (flightHeadingOf(key.key()) == Vec3(0) ||
        !(m_tools.canFly() || m_held.contains(key.key()))) {
        return false;
    }
    if (type != QEvent::ShortcutOverride && !key.isAutoRepeat()) {
        advance();
        type == QEvent::KeyPress ? void(m_held.insert(key.key())) : void(m_held.erase(key.key()));
        m_timer.start();
    }
    event->accept();
    return true;
}

void FlightKeys::advance() {
    constexpr double longestStepSeconds = 0.25;
    constexpr double shiftFactor = 3;
    const double seconds =
        std::min(std::exchange(m_sinceAdvance, {}).seconds(), longestStepSeconds);
    if (m_held.empty() || !m_tools.canFly()) {
        m_timer.stop();
        return;
    }
    Vec3 heading(0);
    for (const int key : m_held) {
        heading += flightHeadingOf(key);
    }
    const bool isFast = QGuiApplication::keyboardModifiers().testFlag(Qt::ShiftModifier);
    m_tools.fly(direction(heading) * (isFast ? shiftFactor : 1), seconds);
    emit flown();
}

} // namespace shoal
