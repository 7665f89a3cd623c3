#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

class QTemporaryFile;

namespace shoal {

class OutputFile;

/// Buffers many lists of numbers that grow at the same time, so that they can later be written one
/// after another. Beyond 48 MiB, the data moves to a temporary file. Failures throw Error.
class Spool {
public:
    Spool();
    ~Spool();

    /// Starts an empty list, and returns its index.
    std::size_t addList();
    /// Appends the bytes of a number, or of a fixed array or a vector of numbers.
    template <class Numbers>
        requires std::is_trivially_copyable_v<Numbers>
    void append(std::size_t list, const Numbers& numbers) {
        appendBytes(list, {reinterpret_cast<const char*>(&numbers), sizeof numbers});
    }
    std::size_t bytesOf(std::size_t list) const { return m_lists[list].bytes; }
    /// Returns all the bytes of a list, which should be a short one.
    std::string read(std::size_t list);
    void write(std::size_t list, OutputFile& output);

private:
    struct List {
        /// The offset and size in bytes of each piece that has moved to the temporary file.
        std::vector<std::pair<std::int64_t, std::int64_t>> pieces;
        std::string inMemory;
        std::size_t bytes = 0;
    };

    void appendBytes(std::size_t list, std::string_view bytes);
    void spill();
    void forEachPiece(std::size_t list, const std::function<void(std::string_view)>& visit);

    std::vector<List> m_lists;
    std::size_t m_bytesInMemory = 0;
    std::unique_ptr<QTemporaryFile> m_file;
};

} // namespace shoal
