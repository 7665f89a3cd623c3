#pragma once

#include "kit/file_dialogs.h"

#include <QAction>

namespace shoal {

class MazeCanvas;
class MazeModel;

/// The maze as a map, its view as a picture, and its path and its steps as tables.
QList<QAction*> makeMazeExports(MazeModel& model, MazeCanvas& canvas, const SuggestPath& suggest);

} // namespace shoal
