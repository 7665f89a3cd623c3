#pragma once

#include <QAction>

#include <functional>

namespace shoal {

struct ActionText {
    /// With & before its letter in a menu.
    QString text;
    QString icon;
    QKeySequence shortcut;
    /// One sentence for the status bar and the tooltip.
    QString hint;
};

/// An action whose tooltip names its shortcut. `owner` owns it.
QAction* makeAction(QObject* owner, const ActionText& text, std::function<void()> trigger);

/// Gives an action another face.
void describeAction(QAction* action, const ActionText& text);

/// A tooltip that shows `text` as it is, even if it looks like markup.
QString plainToolTip(const QString& text);

/// Makes a field that is being typed in hand over its value, as it does when the user leaves it.
void commitPendingInput();

} // namespace shoal
