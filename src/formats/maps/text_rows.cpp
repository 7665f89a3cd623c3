#include "formats/maps/text_rows.h"

#include "core/limits.h"
#include "core/text.h"
#include "formats/csv.h"

#include <algorithm>
#include <map>

namespace shoal {
namespace {

using TextLines = std::span<const std::string_view>;

/// A row may be this much wider than a map, because a drawing takes several characters for a cell.
constexpr std::size_t maxRowCells = std::size_t{4} * limits::gridSide;

void requireRowWidth(const TextRow& row) {
    if (row.cells.size() > maxRowCells) {
        throw Error({.line = row.line,
                     .cause = concat("a map may be at most ", limits::gridSide, " cells wide")});
    }
}

std::string_view withoutTrailing(std::string_view text, std::string_view characters) {
    return text.substr(0, text.find_last_not_of(characters) + 1);
}

std::string_view unquoted(std::string_view text) {
    const bool isQuoted = text.size() >= 2 && (text.front() == '"' || text.front() == '\'') &&
                          text.back() == text.front();
    return isQuoted ? text.substr(1, text.size() - 2) : text;
}

/// Parses a number in any spelling that a spreadsheet or a script writes. A leading zero, as in
/// "001", shows that the digits are not one number.
std::optional<double> numberOf(std::string_view field) {
    std::string word = lowerCase(field);
    std::ranges::replace(word, ',', '.');
    const bool hasLeadingZero =
        word.size() > 1 && word[0] == '0' && word[1] >= '0' && word[1] <= '9';
    return word == "true"    ? 1
           : word == "false" ? 0
           : hasLeadingZero  ? std::nullopt
                             : parseNumber(word);
}

/// Returns whether the test holds for most of the lines. A tie goes by the last line, because a
/// title is commoner than a caption.
template <class Test>
bool mostLines(TextLines lines, Test test) {
    const auto passed = std::size_t(std::ranges::count_if(lines, test));
    return 2 * passed > lines.size() || (2 * passed == lines.size() && test(lines.back()));
}

/// Returns the number of words in a line that holds only numbers, and otherwise 0.
std::size_t countNumbers(std::string_view line) {
    constexpr std::size_t wordsChecked = 16;
    const std::vector<std::string_view> words = splitWords(line.substr(0, 32 * maxRowCells));
    return std::ranges::all_of(
               std::span(words).first(std::min(words.size(), wordsChecked)),
               [](std::string_view word) { return numberOf(unquoted(word)).has_value(); })
               ? words.size()
               : 0;
}

/// Returns the character that parts the cells, or nothing if they are run together. `lines` has no
/// blank line.
std::optional<char> findSeparator(TextLines lines, bool isCsv) {
    for (const char separator : {';', '\t', ','}) {
        // A line that ends in separators is either a row of empty cells, or one run of characters.
        if (mostLines(lines, [&](std::string_view line) {
                const std::string_view cells = withoutTrailing(trimmed(line), ",; ");
                return cells.find(separator) != std::string_view::npos ||
                       (cells.size() <= 1 && line.find(separator) != std::string_view::npos);
            })) {
            return separator;
        }
    }
    // NumPy and R write a matrix of numbers between spaces.
    std::map<std::size_t, std::size_t> linesByCount;
    for (const std::string_view line : lines) {
        ++linesByCount[countNumbers(line)];
    }
    for (const auto& [count, total] : linesByCount) {
        const bool isMost = 2 * total > lines.size() ||
                            (2 * total == lines.size() && countNumbers(lines.back()) == count);
        const bool isColumnOfDecimals =
            isCsv && count == 1 && !parseWholeNumber(unquoted(trimmed(lines.back())));
        if (isMost && (count > 1 || isColumnOfDecimals)) {
            return count > 1 ? ' ' : ';';
        }
    }
    return std::nullopt;
}

void addFields(TextRows& text, int line, std::string_view content, char separator) {
    TextRow row{line, content};
    const std::string_view fields = separator == ';' ? content : withoutTrailing(content, ";");
    forEachCsvField(fields, separator, [&](std::string_view field) {
        // A run of spaces is one separator. A header may still begin with a quoted empty cell.
        if (separator != ' ' || !field.empty() || (row.cells.empty() && content.starts_with('"'))) {
            row.cells.push_back(text.idOfField(unquoted(trimmed(field))));
            requireRowWidth(row);
        }
    });
    text.rows.push_back(std::move(row));
}

} // namespace

std::size_t TextRow::usedWidth() const {
    return std::size_t(cells.rend() - std::find_if(cells.rbegin(), cells.rend(), [](SymbolId cell) {
                           return cell != SymbolSet::blank;
                       }));
}

std::size_t TextRow::indent() const {
    return std::size_t(
        std::ranges::find_if(cells, [](SymbolId cell) { return cell != SymbolSet::blank; }) -
        cells.begin());
}

void TextRows::addCharacters(int line, std::string_view text) {
    TextRow row{line, text};
    row.cells.reserve(std::min(text.size(), maxRowCells));
    for (std::size_t begin = 0, end = 1; begin < text.size(); begin = end++) {
        // In UTF-8, the bytes that continue a character begin with the bits 10.
        while (end < text.size() && (text[end] & 0xC0) == 0x80) {
            ++end;
        }
        row.cells.push_back(symbols.idOf(text.substr(begin, end - begin)));
        requireRowWidth(row);
    }
    rows.push_back(std::move(row));
}

SymbolId TextRows::idOfField(std::string_view field) {
    if (field.size() <= 1) {
        return field.empty() ? SymbolSet::blank : symbols.idOf(field);
    }
    const std::optional<double> number = numberOf(field);
    return number ? symbols.idOf(toText(*number)) : symbols.idOf(field);
}

TextRows splitRows(std::span<const std::string_view> lines, bool isCsv) {
    std::vector<std::string_view> filled;
    std::ranges::copy_if(lines, std::back_inserter(filled), [](std::string_view line) {
        return line.find_first_not_of(" \t,;\"") != std::string_view::npos;
    });
    if (filled.size() > maxRowCells) {
        requireMapSize(std::ssize(filled.back()), std::ssize(filled));
    }
    const std::optional<char> separator =
        filled.empty() ? std::nullopt : findSeparator(filled, isCsv);
    const auto mostEndIn = [&](char last) {
        return !filled.empty() &&
               mostLines(filled, [&](std::string_view line) { return line.ends_with(last); });
    };
    const std::string ending = concat("\t", mostEndIn(',') ? "," : "", mostEndIn(';') ? ";" : "");
    const bool isIndentedByTabs = !filled.empty() && mostLines(filled, [](std::string_view line) {
        return line.starts_with('\t');
    });

    TextRows text{.isRunTogether = !separator};
    for (int line = 0; std::string_view content : lines) {
        ++line;
        if (separator) {
            addFields(text, line, content, *separator);
        } else {
            content = withoutTrailing(content, ending);
            content.remove_prefix(
                isIndentedByTabs ? std::min(content.find_first_not_of('\t'), content.size()) : 0);
            text.addCharacters(line, unquoted(content));
        }
    }
    if (separator == ' ' && !isCsv) {
        text.warnings.push_back({.cause = spacesPartCells});
    }
    return text;
}

std::vector<std::int64_t> fewNumbersOf(std::string_view line) {
    constexpr std::size_t maxNumbers = 4;
    constexpr std::size_t maxLength = 40;
    std::string spaced(withoutTrailing(line, " \t,;").substr(0, maxLength + 1));
    std::ranges::replace_if(
        spaced, [](char c) { return std::string_view(",;xX\"").find(c) != std::string_view::npos; },
        ' ');
    std::vector<std::int64_t> numbers;
    for (const std::string_view word : splitWords(spaced)) {
        const std::optional<std::int64_t> number = parseWholeNumber(word);
        if (!number || !numberOf(word) || numbers.size() == maxNumbers ||
            spaced.size() > maxLength) {
            return {};
        }
        numbers.push_back(*number);
    }
    return numbers;
}

std::optional<Meaning> textMeaningOf(std::string_view symbol) {
    const auto isOneOf = [&](std::string_view characters) {
        return symbol.size() == 1 && characters.find(symbol) != std::string_view::npos;
    };
    if (isOneOf("#@%Xx*") || symbol == "█") {
        return wallMeaning;
    }
    if (isOneOf("123456789")) {
        return Meaning{Terrain(symbol.front() - '0')};
    }
    return isOneOf(". 0-_")  ? std::optional(openMeaning)
           : isOneOf("SAP")  ? std::optional(startMeaning)
           : isOneOf("GBEF") ? std::optional(goalMeaning)
                             : std::nullopt;
}

} // namespace shoal
