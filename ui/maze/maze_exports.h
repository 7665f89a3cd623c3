#pragma once

#include "kit/file_dialogs.h"

#include <QAction>

namespace shoal {

class MazeCanvas;
class MazeModel;

/// Creates the commands that export the maze as a map, its view as an image, and its path and steps
/// as tables.
QList<QAction*> makeMazeExports(MazeModel& model, MazeCanvas& canvas, const SuggestPath& suggest);

} // namespace shoal
