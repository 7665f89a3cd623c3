#pragma once

#include "kit/background_job.h"
#include "scene/scene.h"

#include <QDateTime>
#include <QLockFile>
#include <QTimer>

#include <optional>

namespace shoal {

class Document;

/// Identifies the file that a scene belongs to.
struct FileIdentity {
    /// The name in the window's title.
    QString name;
    /// Empty until the scene has a .shoal file, so that Save never writes over a map.
    QString scenePath;
};

/// Autosaves unsaved work to a recovery copy, which survives a crash and is deleted on a normal
/// exit. Each editor has its own copy, and a lock file tells other editors that it is still
/// running.
class Recovery : public QObject {
    Q_OBJECT

public:
    struct Recovered {
        Scene scene;
        FileIdentity identity;
    };

    /// It keeps a reference to `identity`.
    Recovery(Document& document, const FileIdentity& identity);
    ~Recovery() override;

    /// Offers each copy whose editor is no longer running, until the user restores one. That copy
    /// then becomes this editor's own.
    std::optional<Recovered> offer(QWidget* parent);

signals:
    void failed(const QString& reason);

private:
    void writeCopy();

    Document& m_document;
    const FileIdentity& m_identity;
    /// The path of this editor's recovery files, without their extensions.
    QString m_stem;
    std::unique_ptr<QLockFile> m_lock;
    QTimer m_timer;
    std::optional<BackgroundJob> m_writing;
    bool m_isStale = false;
    bool m_hasWarned = false;
};

} // namespace shoal
