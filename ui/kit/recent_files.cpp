#include "kit/recent_files.h"

#include <QSettings>

namespace shoal {

namespace {

constexpr auto recentKey = "files/recent";
constexpr int recentCount = 10;

} // namespace

QStringList recentFiles() {
    return QSettings().value(recentKey).toStringList();
}

void addRecentFile(const QString& path) {
    QStringList recent = recentFiles();
    recent.removeAll(path);
    recent.prepend(path);
    QSettings().setValue(recentKey, recent.mid(0, recentCount));
}

} // namespace shoal
