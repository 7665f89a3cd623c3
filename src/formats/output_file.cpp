#include "formats/output_file.h"

#include "core/error.h"
#include "formats/folder_sync.h"

#include <QFile>
#include <QFileInfo>
#include <QSaveFile>

#include <cerrno>

namespace shoal {

OutputFile::OutputFile(FilePath path) : m_path(std::move(path)) {
    const QString name = QString::fromStdString(toUtf8(m_path));
    bool opened = false;
    if (m_path == standardOutput) {
        auto file = std::make_unique<QFile>();
        opened = file->open(standardOutputDescriptor, QIODevice::WriteOnly);
        m_file = std::move(file);
    } else {
        // QSaveFile would replace a pipe or a device with a regular file.
        const QFileInfo info(name);
        if (info.exists() && !info.isFile()) {
            m_file = std::make_unique<QFile>(name);
        } else {
            m_file = std::make_unique<QSaveFile>(name);
        }
        opened = m_file->open(QIODevice::WriteOnly);
    }
    if (!opened) {
        fail();
    }
}

OutputFile::~OutputFile() = default;

void OutputFile::write(std::string_view text) {
    if (m_file->write(text.data(), std::ssize(text)) != std::ssize(text)) {
        fail();
    }
}

void OutputFile::commit() {
    // QSaveFile::commit() reports success even if its last flush fails, as it does on a full disk.
    auto* atomic = qobject_cast<QSaveFile*>(m_file.get());
    if (!m_file->flush() || (atomic && !atomic->commit())) {
        fail();
    }
    if (atomic) {
        syncFolder(pathFromUtf8(QFileInfo(atomic->fileName()).canonicalPath().toStdString()));
    }
}

void OutputFile::fail() const {
    throw Error({.file = m_path == standardOutput ? "standard output" : toUtf8(m_path),
                 .cause = "cannot be written: " + lastFailureOf(*m_file)});
}

std::string lastFailureOf(const QFileDevice& file) {
    // Qt records no cause for a write that stops part of the way, as one to a full disk does.
    const int cause = errno;
    const bool isWrite = file.error() == QFileDevice::NoError ||
                         file.error() == QFileDevice::WriteError ||
                         file.error() == QFileDevice::ResourceError;
    return isWrite && cause != 0 ? std::generic_category().message(cause)
                                 : file.errorString().toStdString();
}

void writeFile(const FilePath& path, std::string_view text) {
    OutputFile file(path);
    file.write(text);
    file.commit();
}

} // namespace shoal
