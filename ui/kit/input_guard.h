#pragma once

#include <QObject>

namespace shoal {

/// An application-wide event filter. It keeps a focused control's own keys from triggering
/// shortcuts, and keeps the wheel from changing a control that does not have the focus.
class InputGuard : public QObject {
public:
    explicit InputGuard(QObject* parent);

protected:
    bool eventFilter(QObject* receiver, QEvent* event) override;
};

} // namespace shoal
