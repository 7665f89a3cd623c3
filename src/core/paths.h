#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace shoal {

using FilePath = std::filesystem::path;

/// Scenes, messages and the library's interface hold paths as UTF-8 text. These two functions
/// convert to and from the system's own encoding, which differs on Windows.
FilePath pathFromUtf8(std::string_view text);
std::string toUtf8(const FilePath& path);

/// Returns whether two paths lead to the same file, following links. The file need not exist yet.
bool isSameFile(const FilePath& a, const FilePath& b);

/// Returns the extension in lower case and with its dot, such as ".map".
std::string extensionOf(const FilePath& path);

} // namespace shoal
