#include "help/menu_commands.h"

#include <QMenu>
#include <QMenuBar>

namespace shoal {

namespace {

void gatherCommands(const QWidget& menu, const QStringList& path, bool enabled,
                    std::vector<MenuCommand>& commands) {
    for (QAction* action : menu.actions()) {
        const MenuCommand command{action, path, enabled && action->isEnabled()};
        if (action->menu()) {
            gatherCommands(*action->menu(), path + QStringList{command.name()}, command.isAvailable,
                           commands);
        } else if (!action->isSeparator() && action->isVisible() &&
                   std::ranges::count(commands, action, &MenuCommand::action) == 0) {
            commands.push_back(command);
        }
    }
}

} // namespace

std::vector<MenuCommand> commandsOf(const QMenuBar& bar) {
    std::vector<MenuCommand> commands;
    gatherCommands(bar, {}, true, commands);
    return commands;
}

} // namespace shoal
