#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

namespace shoal {

/// Detects when another program changes a file's contents, including by replacing the file.
class FileWatch : public QObject {
    Q_OBJECT

public:
    FileWatch();

    /// Starts watching, and takes the file's current contents as the baseline. An empty path
    /// watches nothing.
    void watch(const QString& path);
    /// A missing file does not count as changed: it may be about to be replaced, and saving would
    /// overwrite nothing.
    bool hasChanged() const;

signals:
    /// Is emitted once writes to the file have stopped and no dialog is open.
    void changed();

private:
    QString m_path;
    QByteArray m_digest;
    QFileSystemWatcher m_watcher;
    QTimer m_timer;
};

} // namespace shoal
