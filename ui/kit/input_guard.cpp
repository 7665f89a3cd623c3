#include "kit/input_guard.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QSlider>

namespace shoal {
namespace {

/// Whether a control needs a key that is also a shortcut. Text fields already claim the keys that
/// type and delete.
bool usesKey(const QObject* control, int key) {
    const bool isComboBox = qobject_cast<const QComboBox*>(control) != nullptr;
    if (key == Qt::Key_Up || key == Qt::Key_Down) {
        return isComboBox || qobject_cast<const QAbstractItemView*>(control) ||
               qobject_cast<const QLineEdit*>(control);
    }
    return (key == Qt::Key_Space && qobject_cast<const QAbstractButton*>(control)) ||
           ((key == Qt::Key_Space || key == Qt::Key_Backspace) && isComboBox);
}

bool takesWheel(const QObject* control) {
    return qobject_cast<const QComboBox*>(control) || qobject_cast<const QSlider*>(control) ||
           qobject_cast<const QAbstractSpinBox*>(control);
}

} // namespace

InputGuard::InputGuard(QObject* parent) : QObject(parent) {
    qApp->installEventFilter(this);
}

bool InputGuard::eventFilter(QObject* receiver, QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride &&
        usesKey(receiver, static_cast<QKeyEvent*>(event)->key())) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::Polish && takesWheel(receiver)) {
        auto* control = static_cast<QWidget*>(receiver);
        if (control->focusPolicy() == Qt::WheelFocus) {
            control->setFocusPolicy(Qt::StrongFocus);
        }
    }
    if (event->type() == QEvent::Wheel && takesWheel(receiver) &&
        !static_cast<QWidget*>(receiver)->hasFocus()) {
        event->ignore(); // The event goes on to the panel, which scrolls.
        return true;
    }
    return false;
}

} // namespace shoal
