#include "core/input_file.h"

#include "core/error.h"
#include "core/limits.h"
#include "core/text.h"
#include "core/text_encoding.h"

#include <cerrno>
#include <filesystem>
#include <fstream>

namespace shoal {

std::string readFile(const FilePath& path) {
    const auto refuse = [&](const std::string& cause) {
        return Error({.file = toUtf8(path), .cause = "cannot be read: " + cause});
    };
    const std::string tooLarge = concat("it is larger than ", limits::fileBytes >> 20, " MiB");
    std::error_code unknown;
    if (std::filesystem::is_directory(path, unknown)) {
        throw refuse("it is a folder");
    }
    std::ifstream file(path, std::ios::binary);
    if (!file) {
        throw refuse(std::generic_category().message(errno));
    }
    const std::uintmax_t size = std::filesystem::file_size(path, unknown);
    if (!unknown && size > limits::fileBytes) {
        throw refuse(tooLarge);
    }

    // The file is read in pieces, because the size of a pipe is not known in advance.
    std::string piece(std::size_t{1} << 16, 0);
    std::string bytes;
    bytes.reserve(unknown ? 0 : size);
    while (file) {
        const auto count = std::size_t(file.read(piece.data(), std::ssize(piece)).gcount());
        if (bytes.size() + count > limits::fileBytes) {
            throw refuse(tooLarge);
        }
        bytes.append(piece, 0, count);
    }
    if (file.bad()) {
        throw refuse(std::generic_category().message(errno));
    }
    return bytes;
}

std::string readTextFile(const FilePath& path) {
    return inFile(toUtf8(path), [&] { return decodeText(readFile(path)); });
}

} // namespace shoal
