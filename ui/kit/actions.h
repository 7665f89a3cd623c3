#pragma once

#include <QAction>

#include <functional>

namespace shoal {

struct ActionText {
    /// The label, with & before its mnemonic letter.
    QString text;
    QString icon;
    QKeySequence shortcut;
    /// One sentence for the status bar and the tooltip.
    QString hint;
    /// More text that Find Anything searches, such as synonyms. It is never shown.
    QString searchText;
};

/// The name of the QAction property that holds `ActionText::searchText`.
inline constexpr auto searchTextProperty = "searchText";

/// Creates an action, owned by `owner`, whose tooltip names its shortcut.
QAction* makeAction(QObject* owner, const ActionText& text, std::function<void()> trigger);

/// Sets an action's label, icon, shortcut, status tip and tooltip.
void describeAction(QAction* action, const ActionText& text);

/// Doubles each & of a user's text, so that a menu shows it literally.
QString withoutMnemonics(QString text);

/// Returns a tooltip that shows `text` literally, even if it looks like markup.
QString plainToolTip(const QString& text);

/// Makes the text field that has the focus commit its value, as if the user had left it.
void commitPendingInput();

} // namespace shoal
