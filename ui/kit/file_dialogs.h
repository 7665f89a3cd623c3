#pragma once

#include <QWidget>

namespace shoal {

/// Where a file made from the scene might go: its folder and name, with this ending.
using SuggestPath = std::function<QString(const QString& ending)>;

struct FileType {
    QString label;
    /// Such as "shoal".
    QString suffix;
};

/// Asks where to write a file, and makes sure that its name ends in the suffix of one of the types.
/// Empty if the user cancels.
QString askWhereToSave(QWidget* parent, const QString& title, const QString& suggestion,
                       const QList<FileType>& types);

/// Both texts are shown as they are, never as markup.
void showFailure(QWidget* parent, const QString& headline, const QString& reason);

} // namespace shoal
