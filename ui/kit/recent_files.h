#pragma once

#include <QStringList>

namespace shoal {

/// Returns absolute paths, newest first. All the user's editor windows share the list.
QStringList recentFiles();
void addRecentFile(const QString& path);

} // namespace shoal
