#pragma once

#include <QWidget>

namespace shoal {

/// Suggests a path for an export: the scene's folder and base name, followed by `ending`.
using SuggestPath = std::function<QString(const QString& ending)>;

struct FileType {
    QString label;
    /// The extension without its dot, such as "shoal".
    QString suffix;
};

/// Asks where to write a file, and makes sure that its name ends in the suffix of one of the types.
/// Returns an empty string if the user cancels.
QString askWhereToSave(QWidget* parent, const QString& title, const QString& suggestion,
                       const QList<FileType>& types);

/// Asks where to write a film. Without ffmpeg, it offers numbered pictures instead.
QString askWhereToSaveFilm(QWidget* parent, const SuggestPath& suggest);

/// Shows an error dialog. Both texts are shown literally, never as markup.
void showFailure(QWidget* parent, const QString& headline, const QString& reason);

} // namespace shoal
