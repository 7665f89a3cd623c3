#pragma once

#include "panels/binding.h"

#include <QLabel>

namespace shoal {

/// The label of a key. Its context menu pins the key as a slider, and animates it.
class KeyLabel : public QLabel {
    Q_OBJECT

public:
    KeyLabel(const QString& text, Binding binding);

protected:
    const Binding& binding() const { return m_binding; }
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    Binding m_binding;
};

/// Returns whether the binding is of one object, or the world, and of a key that can be animated.
bool canAnimate(const Binding& binding);

} // namespace shoal
