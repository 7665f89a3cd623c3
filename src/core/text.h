#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace shoal {

/// Returns the shortest text that parses back to the same number. The decimal separator is a dot in
/// every locale.
std::string toText(double number);

template <std::integral Whole>
std::string toText(Whole number) {
    return std::to_string(number);
}

inline std::string_view toText(std::string_view text) {
    return text;
}

/// Converts each part with `toText`, and joins the results.
template <class... Parts>
std::string concat(const Parts&... parts) {
    std::string text;
    (text.append(toText(parts)), ...);
    return text;
}

/// Formats a number as sixteen hexadecimal digits.
std::string hexadecimal(std::uint64_t number);

/// Parses the whole of `text` as a finite number, regardless of the locale. Returns nothing if it
/// is not one.
std::optional<double> parseNumber(std::string_view text);
std::optional<std::int64_t> parseWholeNumber(std::string_view text);

/// Quotes a user's text for a message. Control characters become "?", and long text is shortened.
std::string inQuotes(std::string_view text);

/// Joins words as "a, b or c".
std::string alternatives(std::span<const std::string> words);

/// Returns `; did you mean "x"?` if `word` looks like a misspelling of one of `known`. Otherwise
/// returns an empty string.
std::string didYouMean(std::string_view word, std::span<const std::string> known);

std::string lowerCase(std::string_view text);
std::string_view trimmed(std::string_view text);

/// Splits a text into lines, which may end in LF, CRLF or CR. The line ends are left out.
std::vector<std::string_view> splitLines(std::string_view text);

/// Splits a text at white space.
std::vector<std::string_view> splitWords(std::string_view text);

} // namespace shoal
