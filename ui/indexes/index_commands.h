#pragma once

#include <QList>

class QAction;
class QWidget;

namespace shoal {

class Document;
class Runner;

/// Show Index and Compare Indexes. `window` owns them.
QList<QAction*> makeIndexCommands(Document& document, Runner& runner, QWidget& window);

} // namespace shoal
