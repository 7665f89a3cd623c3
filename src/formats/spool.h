#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

class QTemporaryFile;

namespace shoal {

class OutputFile;

/// Buffers many lists of floats that grow at the same time, so that they can later be written one
/// after another. Beyond 48 MiB, the data moves to a temporary file. Failures throw Error.
class Spool {
public:
    Spool();
    ~Spool();

    /// Starts an empty list, and returns its index.
    std::size_t addList();
    void append(std::size_t list, std::span<const float> numbers);
    std::size_t bytesOf(std::size_t list) const { return m_lists[list].bytes; }
    std::size_t bytes() const { return m_bytes; }
    void write(std::size_t list, OutputFile& output);

private:
    struct List {
        /// The offset and size in bytes of each piece that has moved to the temporary file.
        std::vector<std::pair<std::int64_t, std::int64_t>> pieces;
        std::vector<float> inMemory;
        std::size_t bytes = 0;
    };

    void spill();

    std::vector<List> m_lists;
    std::size_t m_bytes = 0;
    std::size_t m_bytesInMemory = 0;
    std::unique_ptr<QTemporaryFile> m_file;
};

} // namespace shoal
