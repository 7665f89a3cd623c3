#pragma once

#include "core/paths.h"

#include <string>

namespace shoal {

/// Returns all the bytes of a file or a pipe. Throws an Error that names the file if it cannot be
/// read or is larger than `limits::fileBytes`.
std::string readFile(const FilePath& path);

/// Reads a file like `readFile`, and converts it to UTF-8 with `decodeText`.
std::string readTextFile(const FilePath& path);

} // namespace shoal
