#include "formats/spool.h"

#include "core/error.h"
#include "formats/output_file.h"

#include <QTemporaryFile>

namespace shoal {
namespace {

constexpr std::size_t maxBytesInMemory = std::size_t{48} << 20;

void requireSpooled(bool done, const QTemporaryFile& file) {
    if (!done) {
        throw Error({.cause = "a temporary file failed: " + lastFailureOf(file)});
    }
}

} // namespace

Spool::Spool() : m_file(std::make_unique<QTemporaryFile>()) {}
Spool::~Spool() = default;

std::size_t Spool::addList() {
    m_lists.emplace_back();
    return m_lists.size() - 1;
}

void Spool::appendBytes(std::size_t list, std::string_view bytes) {
    m_lists[list].inMemory += bytes;
    m_lists[list].bytes += bytes.size();
    m_bytesInMemory += bytes.size();
    if (m_bytesInMemory > maxBytesInMemory) {
        spill();
    }
}

void Spool::spill() {
    requireSpooled((m_file->isOpen() || m_file->open()) && m_file->seek(m_file->size()), *m_file);
    for (List& list : m_lists) {
        if (const std::int64_t size = std::ssize(list.inMemory); size > 0) {
            list.pieces.emplace_back(m_file->pos(), size);
            requireSpooled(m_file->write(list.inMemory.data(), size) == size, *m_file);
            std::string().swap(list.inMemory);
        }
    }
    requireSpooled(m_file->flush(), *m_file);
    m_bytesInMemory = 0;
}

void Spool::forEachPiece(std::size_t list, const std::function<void(std::string_view)>& visit) {
    for (const auto& [offset, size] : m_lists[list].pieces) {
        const QByteArray piece = m_file->seek(offset) ? m_file->read(size) : QByteArray();
        requireSpooled(piece.size() == size, *m_file);
        visit({piece.constData(), std::size_t(size)});
    }
    visit(m_lists[list].inMemory);
}

std::string Spool::read(std::size_t list) {
    std::string bytes;
    forEachPiece(list, [&](std::string_view piece) { bytes += piece; });
    return bytes;
}

void Spool::write(std::size_t list, OutputFile& output) {
    forEachPiece(list, [&](std::string_view piece) { output.write(piece); });
}

} // namespace shoal
