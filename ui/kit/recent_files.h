#pragma once

#include <QStringList>

namespace shoal {

/// Absolute paths, the newest first. They are shared by all the user's editors.
QStringList recentFiles();
void addRecentFile(const QString& path);

} // namespace shoal
