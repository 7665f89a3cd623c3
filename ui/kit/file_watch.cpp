#include "kit/file_watch.h"

#include <QApplication>
#include <QCryptographicHash>
#include <QFileInfo>

namespace shoal {
namespace {

QByteArray digestOf(const QString& path) {
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Md5);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && hash.addData(&file)
               ? hash.result()
               : QByteArray();
}

} // namespace

FileWatch::FileWatch() {
    m_timer.setSingleShot(true);
    m_timer.setInterval(250);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_timer, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (m_watcher.files().isEmpty()) {
            m_timer.start();
        }
    });
    connect(&m_timer, &QTimer::timeout, this, [this] {
        if (QApplication::activeModalWidget() || QApplication::mouseButtons()) {
            m_timer.start();
        } else if (QFileInfo::exists(m_path)) {
            m_watcher.addPath(m_path);
            if (hasChanged()) {
                emit changed();
            }
        }
    });
}

void FileWatch::watch(const QString& path) {
    if (const QStringList old = m_watcher.files() + m_watcher.directories(); !old.isEmpty()) {
        m_watcher.removePaths(old);
    }
    m_path = path;
    m_digest = digestOf(path);
    if (!m_digest.isEmpty()) {
        m_watcher.addPaths({path, QFileInfo(path).canonicalPath()});
    }
}

bool FileWatch::hasChanged() const {
    const QByteArray digest = digestOf(m_path);
    return !digest.isEmpty() && digest != m_digest;
}

} // namespace shoal
