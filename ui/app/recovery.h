#pragma once

#include "kit/background_job.h"
#include "scene/scene.h"

#include <QDateTime>
#include <QLockFile>
#include <QTimer>

#include <optional>

namespace shoal {

class Document;

/// Which file a scene belongs to.
struct FileIdentity {
    /// What the window's title calls it.
    QString name;
    /// Empty until the scene has a .shoal file, so that Save never writes over a map.
    QString scenePath;
};

/// Keeps a copy of unsaved work, which outlives a crash and goes with an orderly end. Each editor
/// has its own, under a lock that tells the others whether it still runs.
class Recovery : public QObject {
    Q_OBJECT

public:
    struct Recovered {
        Scene scene;
        FileIdentity identity;
    };

    /// It refers to the identity.
    Recovery(Document& document, const FileIdentity& identity);
    ~Recovery() override;

    /// Asks about each copy whose editor is gone, until one is taken. That becomes this editor's
    /// own.
    std::optional<Recovered> offer(QWidget* parent);

signals:
    void failed(const QString& reason);

private:
    void copyAside();

    Document& m_document;
    const FileIdentity& m_identity;
    /// Of its files, which differ in their endings.
    QString m_stem;
    std::unique_ptr<QLockFile> m_lock;
    QTimer m_timer;
    std::optional<BackgroundJob> m_writing;
    bool m_isStale = false;
    bool m_hasWarned = false;
};

} // namespace shoal
