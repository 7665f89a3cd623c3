#pragma once

#include <QObject>

namespace shoal {

/// Keeps input with the control that it was meant for, across the whole application: a focused
/// control's own keys do not set off shortcuts, and the wheel does not change a control that it
/// only passes over.
class InputGuard : public QObject {
public:
    explicit InputGuard(QObject* parent);

protected:
    bool eventFilter(QObject* receiver, QEvent* event) override;
};

} // namespace shoal
