#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

namespace shoal {

/// Notices when another program changes a file's contents, also by putting a new file in its place.
class FileWatch : public QObject {
    Q_OBJECT

public:
    FileWatch();

    /// The file as it is now is the known one. An empty path watches nothing.
    void watch(const QString& path);
    /// A file that is gone has not: it may be on its way back, and a save harms nothing.
    bool hasChanged() const;

signals:
    /// Once the file has come to rest, and no dialog is open.
    void changed();

private:
    QString m_path;
    QByteArray m_digest;
    QFileSystemWatcher m_watcher;
    QTimer m_timer;
};

} // namespace shoal
