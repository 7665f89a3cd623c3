#pragma once

#include <string>

namespace shoal {

/// A text file's bytes as UTF-8 without a byte order mark. UTF-16 of either byte order is
/// converted; broken UTF-16 throws Error.
std::string decodeText(std::string bytes);

} // namespace shoal
