#include "core/text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <numeric>

namespace shoal {
namespace {

constexpr std::string_view blanks = " \t\r\n";

template <class Number>
std::optional<Number> parseAll(std::string_view text) {
    if (text.starts_with('+') && !text.starts_with("+-")) {
        text.remove_prefix(1);
    }
    Number number{};
    const char* end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, number);
    return error == std::errc() && stop == end ? std::optional(number) : std::nullopt;
}

/// Computes the Levenshtein distance, keeping only one row of the table.
std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j < row.size(); ++j) {
            const std::size_t replace = diagonal + (letter == b[j - 1] ? 0 : 1);
            diagonal = row[j];
            row[j] = std::min({replace, row[j] + 1, row[j - 1] + 1});
        }
    }
    return row.back();
}

} // namespace

std::string toText(double number) {
    // Without an explicit format, to_chars would write 100000 as 1e+05.
    const bool plain = number == 0 || (std::abs(number) >= 1e-6 && std::abs(number) < 1e16);
    std::array<char, 64> digits{};
    const auto result =
        std::to_chars(digits.data(), digits.data() + digits.size(), number == 0 ? 0.0 : number,
                      plain ? std::chars_format::fixed : std::chars_format::scientific);
    return {digits.data(), result.ptr};
}

std::string hexadecimal(std::uint64_t number) {
    std::array<char, 16> digits{};
    char* end = std::to_chars(digits.data(), digits.data() + digits.size(), number, 16).ptr;
    return std::string(digits.data() + digits.size() - end, '0').append(digits.data(), end);
}

std::optional<double> parseNumber(std::string_view text) {
    const std::optional<double> number = parseAll<double>(text);
    return number && std::isfinite(*number) ? number : std::nullopt;
}

std::optional<std::int64_t> parseWholeNumber(std::string_view text) {
    return parseAll<std::int64_t>(text);
}

std::string inQuotes(std::string_view text) {
    constexpr std::size_t longest = 60;
    std::string result = "\"";
    for (const char c : text) {
        const auto byte = static_cast<unsigned char>(c);
        const bool startsCharacter = (byte & 0xC0) != 0x80;
        if (result.size() > longest && startsCharacter) {
            result += "…";
            break;
        }
        result += byte < 0x20 || byte == 0x7F ? '?' : c;
    }
    return result + '"';
}

std::string alternatives(std::span<const std::string> words) {
    std::string text;
    for (std::size_t i = 0; i < words.size(); ++i) {
        text += i == 0 ? "" : i + 1 == words.size() ? " or " : ", ";
        text += words[i];
    }
    return text;
}

std::string didYouMean(std::string_view word, std::span<const std::string> known) {
    constexpr std::size_t longestName = 100;
    if (word.size() > longestName) {
        return {};
    }
    const std::string lower = lowerCase(word);
    std::size_t best = std::clamp<std::size_t>(word.size() / 3 + 1, 2, 4) + (word.size() > 3);
    std::string hint;
    for (const std::string& name : known) {
        const std::size_t distance = editDistance(lower, lowerCase(name.substr(0, longestName)));
        if (distance < best) {
            best = distance;
            hint = concat("; did you mean ", inQuotes(name), "?");
        }
    }
    return hint;
}

std::string lowerCase(std::string_view text) {
    std::string lower(text);
    for (char& c : lower) {
        c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    }
    return lower;
}

std::string_view trimmed(std::string_view text) {
    const std::size_t first = text.find_first_not_of(blanks);
    if (first == std::string_view::npos) {
        return {};
    }
    return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::vector<std::string_view> splitLines(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        const auto end = std::ranges::find_if(text, [](char c) { return c == '\n' || c == '\r'; });
        lines.emplace_back(text.begin(), end);
        text.remove_prefix(lines.back().size());
        text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
    }
    return lines;
}

std::vector<std::string_view> splitWords(std::string_view text) {
    std::vector<std::string_view> words;
    for (text = trimmed(text); !text.empty(); text = trimmed(text.substr(words.back().size()))) {
        words.push_back(text.substr(0, text.find_first_of(blanks)));
    }
    return words;
}

} // namespace shoal
