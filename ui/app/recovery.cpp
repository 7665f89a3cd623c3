#include "app/recovery.h"

#include "core/input_file.h"
#include "document/document.h"
#include "formats/output_file.h"
#include "formats/scene_file.h"
#include "kit/file_dialogs.h"
#include "scene/json.h"
#include "scene/scene_text.h"

#include <QDir>
#include <QMessageBox>
#include <QPushButton>
#include <QStandardPaths>
#include <QUuid>

namespace shoal {
namespace {

constexpr int copyMilliseconds = 1500;

QDir copiesFolder() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery"};
}

/// Locks a recovery copy. Returns null if a running editor holds the lock. A lock left by a dead
/// process is taken over.
std::unique_ptr<QLockFile> lockOf(const QString& stem) {
    auto lock = std::make_unique<QLockFile>(stem + ".lock");
    lock->setStaleLockTime(0);
    return lock->tryLock() ? std::move(lock) : nullptr;
}

void removeCopy(const QString& stem) {
    QFile::remove(stem + ".shoal");
    QFile::remove(stem + ".json");
}

Value readMetadata(const QString& stem) {
    try {
        return parseJsonWord(readFile((stem + ".json").toStdString())).value_or(Value());
    } catch (const Error&) {
        return {};
    }
}

} // namespace

Recovery::Recovery(Document& document, const FileIdentity& identity)
    : m_document(document), m_identity(identity),
      m_stem(copiesFolder().filePath(QUuid::createUuid().toString(QUuid::Id128))) {
    m_timer.setSingleShot(true);
    const auto note = [this] {
        m_isStale = true;
        if (!m_document.isModified() && !m_document.inTransaction()) {
            m_timer.start(0);
        } else if (!m_timer.isActive()) {
            m_timer.start(copyMilliseconds);
        }
    };
    connect(&m_timer, &QTimer::timeout, this, &Recovery::writeCopy);
    connect(&document.history(), &QUndoStack::indexChanged, this, note);
    connect(&document.history(), &QUndoStack::cleanChanged, this, note);
}

Recovery::~Recovery() {
    m_writing.reset();
    removeCopy(m_stem);
}

void Recovery::writeCopy() {
    if (m_writing && !m_writing->isFinished()) {
        m_timer.start(copyMilliseconds / 10);
        return;
    }
    try {
        if (m_writing) {
            m_writing->waitAndRethrow();
        }
    } catch (const std::exception& error) {
        if (!std::exchange(m_hasWarned, true)) {
            emit failed(tr("Unsaved work cannot be copied aside, so a crash would lose it. %1")
                            .arg(QString::fromUtf8(error.what())));
        }
    }
    m_writing.reset();
    if (!std::exchange(m_isStale, false)) {
        return;
    }
    if (!m_document.isModified()) {
        removeCopy(m_stem);
        return;
    }
    if (!m_lock && copiesFolder().mkpath(".")) {
        m_lock = lockOf(m_stem);
    }
    const Value note = Value::record({{"name", m_identity.name.toStdString()},
                                      {"path", m_identity.scenePath.toStdString()},
                                      {"folder", m_document.scene().folder}});
    m_writing.emplace([note, scene = m_document.scene(), &schema = m_document.schema(),
                       stem = m_stem.toStdString()](const std::stop_token& /*stop*/) {
        writeFile(stem + ".json", writeJson(note));
        writeFile(stem + ".shoal", writeScene(scene, schema));
    });
    m_timer.start(copyMilliseconds);
}

std::optional<Recovery::Recovered> Recovery::offer(QWidget* parent) {
    for (const QFileInfo& file :
         copiesFolder().entryInfoList({"*.shoal"}, QDir::Files, QDir::Time)) {
        const QString stem = file.dir().filePath(file.completeBaseName());
        std::unique_ptr<QLockFile> lock = lockOf(stem);
        if (!lock) {
            continue;
        }
        const Value note = readMetadata(stem);
        const FileIdentity identity{note.find("name") ? QString::fromStdString(note["name"].text())
                                                      : tr("Untitled"),
                                    QString::fromStdString(note["path"].text())};
        QMessageBox question(
            QMessageBox::Question, "Shoal",
            tr("Shoal ended before the changes to %1 were saved. A copy from %2 is left.")
                .arg(identity.name, QLocale().toString(file.lastModified(), QLocale::ShortFormat)),
            QMessageBox::Open | QMessageBox::Discard | QMessageBox::Cancel, parent);
        question.setTextFormat(Qt::PlainText);
        question.button(QMessageBox::Open)->setText(tr("&Restore"));
        question.button(QMessageBox::Discard)->setText(tr("&Discard"));
        question.button(QMessageBox::Cancel)->setText(tr("&Later"));
        question.setDefaultButton(QMessageBox::Open);
        const int answer = question.exec();
        if (answer == QMessageBox::Discard) {
            removeCopy(stem);
        }
        try {
            if (answer == QMessageBox::Open) {
                Scene scene = loadScene(file.filePath().toStdString(), m_document.schema()).scene;
                scene.folder = note["folder"].text();
                m_writing.reset();
                removeCopy(std::exchange(m_stem, stem));
                m_lock = std::move(lock);
                return Recovered{std::move(scene), identity};
            }
        } catch (const Error& error) {
            showFailure(parent, tr("The copy could not be opened, and stays where it is."),
                        QString::fromUtf8(error.what()));
        }
    }
    return std::nullopt;
}

} // namespace shoal
