#include "kit/number_field.h"

#include "core/text.h"
#include "formula/formula.h"

#include <QKeyEvent>
#include <QTimer>

namespace shoal {

TextField::TextField() {
    setAcceptDrops(false); // The main window handles dropped files.
}

void TextField::present(const QString& text, const QString& placeholder) {
    setPlaceholderText(placeholder);
    if (std::exchange(m_presented, text) != text && !isModified()) {
        revert();
    }
}

void TextField::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        revert();
    } else if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) {
        QLineEdit::keyPressEvent(event);
        return;
    }
    commit();
    clearFocus();
    event->ignore(); // In a dialog, both keys have their usual meaning too.
}

void TextField::focusOutEvent(QFocusEvent* event) {
    if (event->reason() != Qt::PopupFocusReason) {
        commit();
        setCursorPosition(0);
    }
    QLineEdit::focusOutEvent(event);
}

void TextField::commit() {
    if (isModified()) {
        const QString typed = text();
        revert();
        emit textEntered(typed);
    }
}

void TextField::revert() {
    setText(m_presented);
    setCursorPosition(0);
}

NumberField::NumberField() {
    connect(this, &TextField::textEntered, this, [this](const QString& text) {
        // A comma is a decimal point, unless it parts the arguments of a function.
        QString plain = text.trimmed().replace(u'−', '-');
        std::optional<double> number = formula::evaluateArithmetic(plain.toStdString());
        if (!number) {
            number = formula::evaluateArithmetic(plain.replace(',', '.').toStdString());
        }
        if (number) {
            emit numberEntered(*number);
        } else {
            emit notANumber(text);
        }
    });
}

void NumberField::setNumber(std::optional<double> number, const QString& placeholder) {
    present(number ? QString::fromStdString(toText(*number)) : QString(), placeholder);
}

QSize NumberField::sizeHint() const {
    return {fontMetrics().horizontalAdvance("00000") + 10, QLineEdit::sizeHint().height()};
}

QSize NumberField::minimumSizeHint() const {
    return {fontMetrics().horizontalAdvance("000") + 8, QLineEdit::minimumSizeHint().height()};
}

void NumberField::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
        commit();
        emit stepped(event->key() == Qt::Key_Up ? 1 : -1);
        selectAll();
    } else {
        TextField::keyPressEvent(event);
    }
}

void NumberField::wheelEvent(QWheelEvent* event) {
    event->setAccepted(hasFocus() && event->angleDelta().y() != 0);
    if (event->isAccepted()) {
        commit();
        emit stepped(event->angleDelta().y() > 0 ? 1 : -1);
    }
}

void NumberField::focusInEvent(QFocusEvent* event) {
    TextField::focusInEvent(event);
    // The text is selected after the click has placed the cursor, so that typing replaces the
    // number.
    if (event->reason() == Qt::MouseFocusReason) {
        QTimer::singleShot(0, this, [this] {
            if (hasFocus() && !isModified()) {
                selectAll();
            }
        });
    }
}

} // namespace shoal
