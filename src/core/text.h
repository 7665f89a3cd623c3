#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace shoal {

/// The shortest text that reads back as the same number, with a dot in every locale.
std::string toText(double number);

template <std::integral Whole>
std::string toText(Whole number) {
    return std::to_string(number);
}

inline std::string_view toText(std::string_view text) {
    return text;
}

/// The text forms of all the parts, one after another.
template <class... Parts>
std::string concat(const Parts&... parts) {
    std::string text;
    (text.append(toText(parts)), ...);
    return text;
}

/// Sixteen digits.
std::string hexadecimal(std::uint64_t number);

/// The finite number that the whole of `text` spells, in every locale.
std::optional<double> parseNumber(std::string_view text);
std::optional<std::int64_t> parseWholeNumber(std::string_view text);

/// A user's text for a message: in quotes, on one line, and cut short if it is long.
std::string inQuotes(std::string_view text);

/// "a, b or c".
std::string alternatives(std::span<const std::string> words);

/// `; did you mean "x"?` if one of `known` is a likely spelling of `word`, and otherwise nothing.
std::string didYouMean(std::string_view word, std::span<const std::string> known);

std::string lowerCase(std::string_view text);
std::string_view trimmed(std::string_view text);

/// The lines of a text, whichever of LF, CRLF and CR ends them.
std::vector<std::string_view> splitLines(std::string_view text);

/// The runs of characters between spaces and tabs.
std::vector<std::string_view> splitWords(std::string_view text);

} // namespace shoal
