#pragma once

#include "document/document.h"
#include "document/runner.h"
#include "kit/dock_layout.h"
#include "kit/file_dialogs.h"

namespace shoal {

/// What a feature needs in order to add its docks and commands to the main window.
struct Workspace {
    Document& document;
    Runner& runner;
    QMainWindow& window;
    DockLayout& docks;
    SuggestPath suggestPath;
};

/// The default sizes of the docks in each area of the window, in pixels.
inline constexpr QSize bottomDockSize(700, 240);
inline constexpr QSize rightDockSize(335, 700);

} // namespace shoal
