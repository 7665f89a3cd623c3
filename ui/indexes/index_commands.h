#pragma once

#include <QList>

class QAction;
class QWidget;

namespace shoal {

class Runner;

/// Creates the commands Show Index and Compare Indexes, which `window` owns.
QList<QAction*> makeIndexCommands(Runner& runner, QWidget& window);

} // namespace shoal
