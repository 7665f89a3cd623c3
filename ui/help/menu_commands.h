#pragma once

#include <QAction>

class QMenuBar;

namespace shoal {

struct MenuCommand {
    QAction* action;
    /// The titles of the menus that lead to it.
    QStringList path;
    /// Whether the action and all those menus are enabled.
    bool isAvailable;

    QString name() const {
        return action->text().replace("&&", "\t").remove('&').replace('\t', '&');
    }
    QString keys() const { return action->shortcut().toString(QKeySequence::NativeText); }
};

/// Lists every command of the menus once, in menu order.
std::vector<MenuCommand> commandsOf(const QMenuBar& bar);

} // namespace shoal
