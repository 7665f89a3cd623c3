#pragma once

#include <string>

namespace shoal {

/// Converts a text file's bytes to UTF-8 from the encoding that its byte-order mark names, and
/// drops the mark. Bytes without a mark are taken to be UTF-8, and are returned unchanged. Throws
/// Error if the bytes are not valid in the encoding that the mark names.
std::string decodeText(std::string bytes);

} // namespace shoal
