#pragma once

#include "panels/workspace.h"

namespace shoal {

/// Adds the Plots, Data and Step Time docks and the Sweep dialog, with entries in the Run menu. The
/// Plots dock has a button that triggers `exportMetrics`.
void registerExperiments(const Workspace& workspace, QMenu& runMenu, QAction& exportMetrics);

} // namespace shoal
