#include "viewport/tool_keys.h"

#include <QKeyEvent>
#include <QWidget>

namespace shoal {

ToolKeys::ToolKeys(QWidget& view, ToolBox& tools) : QObject(&view), m_tools(tools) {
    view.installEventFilter(this);
}

bool ToolKeys::eventFilter(QObject* /*view*/, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::FocusOut && !m_held.empty()) {
        m_held.clear();
        m_holder->setHeldKeys(m_held);
    }
    if (type != QEvent::ShortcutOverride && type != QEvent::KeyPress &&
        type != QEvent::KeyRelease) {
        return false;
    }
    const auto& key = static_cast<QKeyEvent&>(*event);
    const bool isWanted = m_tools.active().takesKey(key.key()) && !m_tools.canFly() &&
                          !key.modifiers().testFlag(Qt::ControlModifier);
    if (!isWanted && !m_held.contains(key.key())) {
        return false;
    }
    if (type != QEvent::ShortcutOverride && !key.isAutoRepeat()) {
        m_holder = m_held.empty() ? &m_tools.active() : m_holder;
        type == QEvent::KeyPress ? void(m_held.insert(key.key())) : void(m_held.erase(key.key()));
        m_holder->setHeldKeys(m_held);
    }
    event->accept();
    return true;
}

} // namespace shoal
