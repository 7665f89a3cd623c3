#pragma once

#include "kit/file_dialogs.h"

#include <QAction>

namespace shoal {

class MazeModel;

/// Returns the commands that fill a maze with agents, and that open and write plans.
QList<QAction*> makeFleetCommands(MazeModel& model, QWidget& parent);
QAction* makePlanExport(MazeModel& model, QWidget& parent, const SuggestPath& suggest);

/// Returns the command that opens another program's expansions beside the maze's search.
QAction* makeOpenStepsCommand(MazeModel& model, QWidget& parent);

} // namespace shoal
