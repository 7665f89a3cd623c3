#include "core/text_encoding.h"

#include "core/error.h"

#include <algorithm>
#include <string_view>

namespace shoal {
namespace {

void appendUtf8(std::string& text, char32_t code) {
    if (code < 0x80) {
        text += static_cast<char>(code);
        return;
    }
    const int tail = code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    text += static_cast<char>((0xFF80U >> tail) | (code >> (6 * tail)));
    for (int i = tail - 1; i >= 0; --i) {
        text += static_cast<char>(0x80U | ((code >> (6 * i)) & 0x3FU));
    }
}

std::string fromUtf16(std::string_view bytes, bool bigEndian) {
    std::string text;
    const auto broken = [&] {
        return Error({.line = 1 + static_cast<int>(std::ranges::count(text, '\n')),
                      .cause = "the UTF-16 text is damaged or cut short"});
    };
    const auto take = [&] {
        if (bytes.size() < 2) {
            throw broken();
        }
        const char32_t first = static_cast<unsigned char>(bytes[0]);
        const char32_t second = static_cast<unsigned char>(bytes[1]);
        bytes.remove_prefix(2);
        return static_cast<char32_t>(bigEndian ? first << 8 | second : second << 8 | first);
    };
    while (!bytes.empty()) {
        char32_t code = take();
        if (code >= 0xD800 && code < 0xE000) {
            const char32_t low = take();
            if (code >= 0xDC00 || low < 0xDC00 || low >= 0xE000) {
                throw broken();
            }
            code = 0x10000 + ((code - 0xD800) << 10) + (low - 0xDC00);
        }
        appendUtf8(text, code);
    }
    return text;
}

} // namespace

std::string decodeText(std::string bytes) {
    const std::string_view view = bytes;
    if (view.starts_with("\xEF\xBB\xBF")) {
        return bytes.substr(3);
    }
    if (view.starts_with("\xFF\xFE") || view.starts_with("\xFE\xFF")) {
        return fromUtf16(view.substr(2), view[0] == '\xFE');
    }
    // Every format that Shoal reads starts with ASCII, so zeros give UTF-16 away without a mark.
    if (view.size() >= 4 && (view[0] == 0) != (view[1] == 0) && (view[0] == 0) == (view[2] == 0) &&
        (view[1] == 0) == (view[3] == 0)) {
        return fromUtf16(view, view[0] == 0);
    }
    return bytes;
}

} // namespace shoal
