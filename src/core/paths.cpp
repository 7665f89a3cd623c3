#include "core/paths.h"

#include "core/text.h"

namespace shoal {

FilePath pathFromUtf8(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

std::string toUtf8(const FilePath& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

bool isSameFile(const FilePath& a, const FilePath& b) {
    namespace fs = std::filesystem;
    std::error_code error;
    const auto resolved = [&](const FilePath& path) {
        return fs::weakly_canonical(fs::absolute(path, error), error);
    };
    return a == b || fs::equivalent(a, b, error) ||
           (!resolved(a).empty() && resolved(a) == resolved(b));
}

std::string extensionOf(const FilePath& path) {
    return lowerCase(toUtf8(path.extension()));
}

} // namespace shoal
