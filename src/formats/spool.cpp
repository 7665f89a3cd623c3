#include "formats/spool.h"

#include "core/error.h"
#include "formats/output_file.h"

#include <QTemporaryFile>

namespace shoal {
namespace {

constexpr std::size_t maxBytesInMemory = std::size_t{48} << 20;

void requireSpooled(bool done, const QTemporaryFile& file) {
    if (!done) {
        throw Error({.cause = "a temporary file failed: " + file.errorString().toStdString()});
    }
}

} // namespace

Spool::Spool() : m_file(std::make_unique<QTemporaryFile>()) {}
Spool::~Spool() = default;

std::size_t Spool::addList() {
    m_lists.emplace_back();
    return m_lists.size() - 1;
}

void Spool::append(std::size_t list, std::span<const float> numbers) {
    m_lists[list].inMemory.insert(m_lists[list].inMemory.end(), numbers.begin(), numbers.end());
    m_lists[list].bytes += numbers.size_bytes();
    m_bytes += numbers.size_bytes();
    m_bytesInMemory += numbers.size_bytes();
    if (m_bytesInMemory > maxBytesInMemory) {
        spill();
    }
}

void Spool::spill() {
    requireSpooled(m_file->isOpen() || m_file->open(), *m_file);
    for (List& list : m_lists) {
        if (const auto size = std::int64_t(list.inMemory.size() * sizeof(float)); size > 0) {
            list.pieces.emplace_back(m_file->pos(), size);
            requireSpooled(
                m_file->write(reinterpret_cast<const char*>(list.inMemory.data()), size) == size,
                *m_file);
            list.inMemory = std::vector<float>();
        }
    }
    requireSpooled(m_file->flush(), *m_file);
    m_bytesInMemory = 0;
}

void Spool::write(std::size_t list, OutputFile& output) {
    for (const auto& [offset, size] : m_lists[list].pieces) {
        const QByteArray piece = m_file->seek(offset) ? m_file->read(size) : QByteArray();
        requireSpooled(piece.size() == size, *m_file);
        output.write({piece.constData(), std::size_t(size)});
    }
    const std::vector<float>& inMemory = m_lists[list].inMemory;
    output.write({reinterpret_cast<const char*>(inMemory.data()), inMemory.size() * sizeof(float)});
}

} // namespace shoal
