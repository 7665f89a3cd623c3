// Tells the rows of a text map from the lines around them. A line is compared with the rows of the
// commonest width, so this works for any alphabet.

#include "core/text.h"
#include "formats/maps/text_rows.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

namespace shoal {
namespace {

bool hasLetter(std::string_view text) {
    return std::ranges::any_of(lowerCase(text), [](char c) { return c >= 'a' && c <= 'z'; });
}

/// Returns whether the cells are 0, 1, 2 and so on, or 1, 2, 3.
bool countsUp(std::span<const SymbolId> cells, const SymbolSet& symbols) {
    const std::int64_t first =
        cells.empty() ? -1 : parseWholeNumber(symbols.textOf(cells.front())).value_or(-1);
    for (std::size_t i = 0; i < cells.size(); ++i) {
        if (parseWholeNumber(symbols.textOf(cells[i])) != first + std::int64_t(i)) {
            return false;
        }
    }
    return first == 0 || first == 1;
}

/// Returns whether a line is one that people put under a title or between mazes, such as "-----".
bool isRule(const TextRow& row) {
    const std::string_view line = trimmed(row.text);
    return line.size() >= 3 && line.find_first_not_of("-=_") == std::string_view::npos;
}

/// What the typical rows of a map look like: those of the commonest width.
class TypicalRows {
public:
    explicit TypicalRows(const TextRows& text) : m_text(text), m_rowsWith(text.symbols.size()) {
        std::map<std::size_t, std::size_t> rowsByWidth;
        for (const TextRow& row : text.rows) {
            if (const std::size_t width = row.usedWidth(); width > 0) {
                m_width = ++rowsByWidth[width] >= rowsByWidth[m_width] ? width : m_width;
                ++m_filledRows;
            }
        }
        std::vector<const TextRow*> lastSeenIn(text.symbols.size());
        for (const TextRow& row : text.rows) {
            for (const SymbolId cell : std::span(row.cells).first(isTypical(row) ? m_width : 0)) {
                m_rowsWith[cell] += std::exchange(lastSeenIn[cell], &row) != &row ? 1 : 0;
            }
        }
    }

    std::size_t filledRows() const { return m_filledRows; }

    /// Returns whether a first line holds one or two numbers that could be the size of the rest.
    bool isSizeLine(const TextRow& row) const {
        const std::vector<std::int64_t> numbers = fewNumbersOf(row.text);
        const std::set<std::int64_t> size{std::int64_t(m_width), std::int64_t(m_filledRows) - 1};
        if (numbers.size() == 1) {
            return !isTypical(row) && size.contains(numbers.front());
        }
        return numbers.size() == 2 && std::set(numbers.begin(), numbers.end()) == size;
    }

    /// Returns whether a line above the rows holds a few numbers, such as the cell of the start.
    bool isShortLineOfNumbers(const TextRow& row) const {
        return fewNumbersOf(row.text).size() > 1 && 2 * row.usedWidth() <= m_width;
    }

    bool isTitle(const TextRow& row) const {
        std::size_t filled = 0;
        std::size_t foreign = 0;
        std::size_t foreignWords = 0;
        bool hasUnknown = false;
        bool hasUnknownLetter = false;
        std::size_t ends = 0;
        for (const SymbolId cell : std::span(row.cells).first(row.usedWidth())) {
            const std::string& symbol = m_text.symbols.textOf(cell);
            const std::optional<Meaning> meaning = textMeaningOf(symbol);
            const bool isForeignCell = cell != SymbolSet::blank && isForeign(cell, row);
            const bool isWord = isForeignCell && (m_text.isRunTogether || !parseNumber(symbol));
            filled += cell != SymbolSet::blank ? 1 : 0;
            foreign += isForeignCell ? 1 : 0;
            foreignWords += isWord ? 1 : 0;
            hasUnknown = hasUnknown || (isWord && !meaning);
            hasUnknownLetter = hasUnknownLetter || (isWord && !meaning && hasLetter(symbol));
            ends += isForeignCell && meaning && meaning->end != Meaning::End::None ? 1 : 0;
        }
        const std::size_t numbers = fewNumbersOf(row.text).size();
        const bool hasForeignGap =
            m_text.isRunTogether && numbers > 1 && isForeign(SymbolSet::blank, row);
        if (foreign == filled && isRule(row)) {
            return true;
        }
        if (isTypical(row)) {
            // The ends occur in no other row, so they count as words only in a header such as
            // A,B,C.
            const std::size_t words = foreignWords - (foreign < filled ? ends : 0);
            return (hasUnknownLetter && 2 * words > filled) || hasForeignGap ||
                   isColumnNumbers(row);
        }
        return hasUnknown || hasForeignGap || (numbers > 0 && foreign > 0) ||
               (foreign == filled && ends == 0) || isColumnNumbers(row);
    }

private:
    bool isTypical(const TextRow& row) const { return row.usedWidth() == m_width; }

    /// Returns whether a symbol of this row occurs in no other typical row.
    bool isForeign(SymbolId cell, const TextRow& row) const {
        return m_rowsWith[cell] <= (isTypical(row) ? 1U : 0U);
    }

    /// pandas numbers the columns, and begins with an empty cell if it numbers the rows too.
    bool isColumnNumbers(const TextRow& row) const {
        const auto numbers = std::span(row.cells).first(row.usedWidth()).subspan(row.indent());
        return !m_text.isRunTogether && countsUp(numbers, m_text.symbols) &&
               ((row.indent() == 1 && isForeign(SymbolSet::blank, row)) ||
                (*parseWholeNumber(m_text.symbols.textOf(numbers.back())) > 1 &&
                 isForeign(numbers.back(), row)));
    }

    const TextRows& m_text;
    std::size_t m_width = 0;
    std::size_t m_filledRows = 0;
    /// For each symbol, the number of typical rows that hold it.
    std::vector<std::size_t> m_rowsWith;
};

/// Drops the first column if it names the rows: it either counts up beyond the map's own symbols,
/// or stands under a header's empty corner.
void dropRowLabels(TextRows& text, bool hasEmptyCorner) {
    std::vector<SymbolId> labels;
    for (const TextRow& row : text.rows) {
        if (!row.isBlank()) {
            labels.push_back(row.cells.front());
        }
    }
    const bool areDistinct = std::set(labels.begin(), labels.end()).size() == labels.size();
    const auto holdsLastLabel = [&](const TextRow& row) {
        return !row.isBlank() &&
               std::count(row.cells.begin() + 1, row.cells.end(), labels.back()) > 0;
    };
    if ((hasEmptyCorner && areDistinct && labels.front() != SymbolSet::blank) ||
        (labels.size() >= 3 && countsUp(labels, text.symbols) &&
         std::ranges::none_of(text.rows, holdsLastLabel))) {
        for (TextRow& row : text.rows) {
            row.cells.erase(row.cells.begin(), row.cells.begin() + (row.cells.empty() ? 0 : 1));
        }
        text.warnings.push_back({.cause = "the first column only names the rows, and is skipped"});
    }
}

} // namespace

void skipTitlesAndLabels(TextRows& text) {
    const TypicalRows typical(text);
    std::size_t remaining = typical.filledRows();
    if (remaining == 0) {
        return;
    }
    auto first = text.rows.begin();
    for (auto row = first; remaining > 1; ++row) {
        if (row->isBlank()) {
            continue;
        }
        if (!typical.isTitle(*row) && !typical.isShortLineOfNumbers(*row) &&
            !(text.skipped.empty() && typical.isSizeLine(*row))) {
            break;
        }
        text.skipped.push_back(*row);
        first = row + 1;
        --remaining;
    }
    const bool hasEmptyCorner = !text.skipped.empty() && text.skipped.back().indent() == 1;

    auto last = text.rows.end();
    for (auto row = last - 1; remaining > 1 && (row->isBlank() || typical.isTitle(*row)); --row) {
        if (!row->isBlank()) {
            last = row;
            --remaining;
        }
    }
    std::copy_if(last, text.rows.end(), std::back_inserter(text.skipped),
                 [](const TextRow& row) { return !row.isBlank(); });
    text.rows.erase(last, text.rows.end());
    text.rows.erase(text.rows.begin(), first);
    if (!text.isRunTogether) {
        dropRowLabels(text, hasEmptyCorner);
    }
}

} // namespace shoal
