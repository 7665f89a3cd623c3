#pragma once

#include <QWidget>

namespace shoal {

/// Asks where to write a file, and makes sure that its name ends in `suffix`, such as "shoal".
/// Empty if the user cancels.
QString askWhereToSave(QWidget* parent, const QString& title, const QString& suggestion,
                       const QString& filter, const QString& suffix);

/// Both texts are shown as they are, never as markup.
void showFailure(QWidget* parent, const QString& headline, const QString& reason);

} // namespace shoal
