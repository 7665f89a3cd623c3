#include "kit/actions.h"

#include "kit/icons.h"

#include <QApplication>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace shoal {

QAction* makeAction(QObject* owner, const ActionText& text, std::function<void()> trigger) {
    auto* action = new QAction(owner);
    describeAction(action, text);
    QObject::connect(action, &QAction::triggered, owner, [trigger = std::move(trigger)] {
        // Toolbars and menus take no focus, so a field that is being edited would not commit its
        // value.
        commitPendingInput();
        trigger();
    });
    return action;
}

void describeAction(QAction* action, const ActionText& text) {
    action->setProperty(searchTextProperty, text.searchText);
    action->setText(text.text);
    action->setIcon(lineIcon(text.icon));
    action->setShortcut(text.shortcut);
    action->setStatusTip(text.hint);
    const QString keys = text.shortcut.toString(QKeySequence::NativeText).toHtmlEscaped();
    action->setToolTip(QString("<b>%1</b>%2%3")
                           .arg(action->iconText().toHtmlEscaped(),
                                keys.isEmpty() ? "" : "&nbsp;(" + keys + ")",
                                text.hint.isEmpty() ? "" : "<br>" + text.hint.toHtmlEscaped()));
}

QString withoutMnemonics(QString text) {
    return text.replace('&', "&&");
}

QString plainToolTip(const QString& text) {
    return text.isEmpty() ? text : "<p>" + text.toHtmlEscaped().replace('\n', "<br>") + "</p>";
}

void commitPendingInput() {
    QWidget* focus = QApplication::focusWidget();
    if (qobject_cast<QLineEdit*>(focus) || qobject_cast<QPlainTextEdit*>(focus)) {
        focus->clearFocus();
    }
}

} // namespace shoal
