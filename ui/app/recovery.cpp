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

/// Null if another editor has it. One whose process is gone counts for nothing.
std::unique_ptr<QLockFile> lockOf(const QString& stem) {
    auto lock = std::make_unique<QLockFile>(stem + ".lock");
    lock->setStaleLockTime(0);
    return lock->tryLock() ? std::move(lock) : nullptr;
}

void removeCopy(const QString& stem) {
    QFile::remove(stem + ".shoal");
    QFile::remove(stem + ".json");
}

Value noteOf(const QString& stem) {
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
    connect(&m_timer, &QTimer::timeout, this, &Recovery::copyAside);
    connect(&document.history(), &QUndoStack::indexChanged, this, note);
    connect(&document.history(), &QUndoStack::cleanChanged, this, note);
}

Recovery::~Recovery() {
    m_writing = {};
    removeCopy(m_stem);
}

void Recovery::copyAside() {
    if (m_writing.valid() &&
        m_writing.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
        m_timer.start(copyMilliseconds / 10);
        return;
    }
    if (const std::string failure = m_writing.valid() ? m_writing.get() : "";
        !failure.empty() && !std::exchange(m_hasWarned, true)) {
        emit failed(tr("Unsaved work cannot be copied aside, so a crash would lose it. %1")
                        .arg(QString::fromStdString(failure)));
    }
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
    m_writing = std::async(std::launch::async,
                           [note, scene = m_document.scene(), &schema = m_document.schema(),
                            stem = m_stem.toStdString()]() -> std::string {
                               try {
                                   writeFile(stem + ".json", writeJson(note));
                                   writeFile(stem + ".shoal", writeScene(scene, schema));
                                   return {};
                               } catch (const std::exception& error) {
                                   return error.what();
                               }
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
        const Value note = noteOf(stem);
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
                m_writing = {};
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
