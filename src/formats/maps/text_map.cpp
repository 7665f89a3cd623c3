#include "formats/maps/text_map.h"

#include "core/limits.h"
#include "core/text.h"
#include "formats/maps/text_rows.h"

#include <algorithm>

namespace shoal {
namespace {

std::size_t commonIndent(const std::vector<TextRow>& rows) {
    std::size_t indent = std::numeric_limits<std::size_t>::max();
    for (const TextRow& row : rows) {
        indent = row.isBlank() ? indent : std::min(indent, row.indent());
    }
    return indent;
}

std::size_t widestUsed(const std::vector<TextRow>& rows) {
    std::size_t width = 0;
    for (const TextRow& row : rows) {
        width = std::max(width, row.usedWidth());
    }
    return width;
}

/// Drops the empty lines above and below the rows, and between them if every second line is empty.
void dropEmptyLines(std::vector<TextRow>& rows) {
    const auto hasCells = [](const TextRow& row) { return !row.cells.empty(); };
    rows.erase(std::find_if(rows.rbegin(), rows.rend(), hasCells).base(), rows.end());
    rows.erase(rows.begin(), std::ranges::find_if(rows, hasCells));
    bool isDoubleSpaced = rows.size() >= 5;
    for (std::size_t y = 1; y < rows.size(); y += 2) {
        isDoubleSpaced = isDoubleSpaced && !hasCells(rows[y]);
    }
    if (isDoubleSpaced) {
        std::erase_if(rows, std::not_fn(hasCells));
    }
}

/// Drops every second column if all of those are blank, as in "# . #".
void dropSeparatingSpaces(TextRows& text) {
    const std::size_t indent = commonIndent(text.rows);
    const auto isSpaced = [&](const TextRow& row) {
        for (std::size_t x = indent + 1; x < row.cells.size(); x += 2) {
            if (row.cells[x] != SymbolSet::blank) {
                return false;
            }
        }
        return true;
    };
    if (widestUsed(text.rows) < 3 || widestUsed(text.rows) - indent < 3 ||
        !std::ranges::all_of(text.rows, isSpaced)) {
        return;
    }
    for (TextRow& row : text.rows) {
        std::vector<SymbolId> cells;
        for (std::size_t x = indent % 2; x < row.cells.size(); x += 2) {
            cells.push_back(row.cells[x]);
        }
        row.cells = std::move(cells);
    }
    text.warnings.push_back({.cause = spacesPartCells});
}

/// Returns whether blanks stand for open cells: they lie between other cells, or the map has no
/// other symbol that could be open.
bool areBlanksCells(const TextRows& text, bool isCsv) {
    const std::size_t indent = commonIndent(text.rows);
    std::vector<bool> isUsed(text.symbols.size());
    for (const TextRow& row : text.rows) {
        for (std::size_t x = indent, end = row.usedWidth(); x < end; ++x) {
            isUsed[row.cells[x]] = true;
        }
    }
    for (std::size_t id = SymbolSet::blank + 1; id < isUsed.size(); ++id) {
        const std::string& symbol = text.symbols.textOf(SymbolId(id));
        const std::optional<Meaning> meaning = textMeaningOf(symbol);
        if (isUsed[id] && meaning != wallMeaning && meaning != startMeaning &&
            meaning != goalMeaning && !(isCsv && symbol == "1")) {
            return isUsed[SymbolSet::blank];
        }
    }
    return true;
}

/// Returns whether most of the border of the non-blank cells is filled, as a maze's outer wall is.
bool isFramed(const std::vector<TextRow>& rows) {
    const auto isFilled = [](const TextRow& row) { return !row.isBlank(); };
    const auto top = std::ranges::find_if(rows, isFilled);
    const auto bottom = std::find_if(rows.rbegin(), rows.rend(), isFilled).base();
    const std::size_t left = commonIndent(rows);
    const std::size_t right = widestUsed(rows);
    if (bottom - top < 3 || right - left < 3) {
        return false;
    }
    std::size_t border = 0;
    std::size_t filled = 0;
    for (auto row = top; row != bottom; ++row) {
        const std::size_t step = row == top || row + 1 == bottom ? 1 : right - left - 1;
        for (std::size_t x = left; x < right; x += step) {
            ++border;
            filled += row->at(x) != SymbolSet::blank ? 1 : 0;
        }
    }
    return 4 * filled >= 3 * border;
}

/// Removes the blank margin round a map, through which a path could otherwise go round it.
void cropBlankMargin(std::vector<TextRow>& rows) {
    const auto isFilled = [](const TextRow& row) { return !row.isBlank(); };
    rows.erase(std::find_if(rows.rbegin(), rows.rend(), isFilled).base(), rows.end());
    rows.erase(rows.begin(), std::ranges::find_if(rows, isFilled));
    const std::size_t indent = commonIndent(rows);
    for (TextRow& row : rows) {
        row.cells.resize(std::max(row.usedWidth(), indent));
        row.cells.erase(row.cells.begin(), row.cells.begin() + std::ptrdiff_t(indent));
    }
}

/// Makes the rows equally long. Where blanks are cells, an editor may have trimmed them, so short
/// rows are filled up. Otherwise a short row is an error.
void makeRectangular(TextRows& text, bool isCsv) {
    std::vector<TextRow>& rows = text.rows;
    const auto haveOne = [&](auto widthOf) {
        return std::ranges::adjacent_find(rows, std::not_equal_to(), widthOf) == rows.end();
    };
    if (areBlanksCells(text, isCsv)) {
        // Between separators, a blank cell has been written on purpose.
        if (text.isRunTogether && isFramed(rows)) {
            if (commonIndent(rows) > 0) {
                text.warnings.push_back(
                    {.cause = "the spaces to the left of the maze are not read as cells"});
            }
            cropBlankMargin(rows);
        }
    } else {
        std::erase_if(rows, std::mem_fn(&TextRow::isBlank));
        if (haveOne(&TextRow::usedWidth) ||
            !haveOne([](const TextRow& row) { return row.cells.size(); })) {
            cropBlankMargin(rows);
        }
        for (const TextRow& row : rows) {
            if (row.cells.size() != rows.front().cells.size()) {
                throw Error(
                    {.line = row.line,
                     .cause = concat("the row has ", row.cells.size(), " cells, but the first has ",
                                     rows.front().cells.size())});
            }
        }
    }
    std::size_t width = 0;
    for (const TextRow& row : rows) {
        width = std::max(width, row.cells.size());
    }
    requireMapSize(std::int64_t(width), std::ssize(rows));
    for (TextRow& row : rows) {
        row.cells.resize(width, SymbolSet::blank);
    }
}

SymbolTable tableOf(TextRows& text) {
    const std::size_t width = text.rows.front().cells.size();
    std::vector<SymbolId> cells;
    std::vector<int> lines;
    cells.reserve(width * text.rows.size());
    for (TextRow& row : text.rows) {
        cells.insert(cells.end(), row.cells.begin(), row.cells.end());
        lines.push_back(row.line);
        row.cells = {};
    }
    SymbolTable table = text.symbols.tableOf(int(width), int(lines.size()), std::move(cells));
    table.lines = std::move(lines);
    return table;
}

/// Quotes each skipped line, except a first line that states the table's size.
void warnOfSkippedLines(std::span<const TextRow> skipped, SymbolTable& table) {
    constexpr std::size_t maxQuoted = 20;
    const std::vector<std::int64_t> numbers =
        fewNumbersOf(skipped.empty() ? "" : skipped.front().text);
    const std::vector<std::int64_t> size{table.width, table.height};
    const bool isSize = numbers.size() == 1 ? std::ranges::count(size, numbers.front()) > 0
                                            : std::ranges::is_permutation(numbers, size);
    skipped = skipped.subspan(isSize && skipped.front().line < table.lines.front() ? 1 : 0);
    for (const TextRow& row : skipped.first(std::min(skipped.size(), maxQuoted))) {
        table.warnings.push_back({.line = row.line,
                                  .cause = concat(inQuotes(trimmed(row.text)),
                                                  " is not a row of the map, and is skipped")});
    }
    if (skipped.size() > maxQuoted) {
        table.warnings.push_back(
            {.line = skipped[maxQuoted].line,
             .cause = concat(skipped.size() - maxQuoted, " more lines are skipped")});
    }
}

/// Gives the symbols their usual meanings. Those of the digits depend on the other symbols.
void assignTextMeanings(SymbolTable& table, bool isCsv, bool hasSeparators) {
    const auto has = [&](std::string_view characters) {
        return std::ranges::any_of(table.symbols, [&](const Symbol& symbol) {
            return symbol.text.size() == 1 &&
                   characters.find(symbol.text) != std::string_view::npos;
        });
    };
    const bool isBinary = has("0") && std::ranges::all_of(table.symbols, [](const Symbol& symbol) {
                              const std::optional<Meaning> meaning = textMeaningOf(symbol.text);
                              return symbol.text == "0" || symbol.text == "1" ||
                                     meaning == startMeaning || meaning == goalMeaning;
                          });
    const bool isOneAWall = isCsv || isBinary;
    for (Symbol& symbol : table.symbols) {
        const bool isMissingValue = symbol.text == " " && hasSeparators && has("0");
        symbol.usualMeaning = symbol.text == "1" && isOneAWall ? wallMeaning
                              : isMissingValue                 ? std::nullopt
                                                               : textMeaningOf(symbol.text);
    }
    // Many programs use small numbers for walls, tiles or ends, and * or @ for a path or a player.
    std::vector<std::string> walls;
    for (const Symbol& symbol : table.symbols) {
        if (symbol.usualMeaning == wallMeaning) {
            walls.push_back(inQuotes(symbol.text));
        }
    }
    const bool hasOpenOne = has("1") && !isOneAWall;
    const std::string doubt =
        hasOpenOne && walls.empty()
            ? "1 is read as an open cell that costs 1, so the map has no walls"
        : has("1") && isOneAWall && has("23456789")
            ? "1 is read as a wall, and 2 to 9 as the costs of open cells"
        : has("0") && (hasOpenOne || has("23456789"))
            ? "its digits are read as the costs of open cells"
        : walls.size() > 1 ? concat("a cell that holds ", alternatives(walls), " is read as a wall")
                           : "";
    if (!doubt.empty()) {
        table.doubt = doubt + ". If that is not meant, use --walls, --open, --start or --goal";
    }
    if (has("|") && has("_")) {
        table.warnings.push_back({.cause = "each character is read as a cell, which is wrong if _ "
                                           "and | draw lines between the cells"});
    }
}

/// What is written in a room may be the maze's solution, so only the plainest symbols are trusted.
void assignDrawingMeanings(SymbolTable& table) {
    for (Symbol& symbol : table.symbols) {
        const auto isOneOf = [&](std::string_view characters) {
            return symbol.text.size() == 1 &&
                   characters.find(symbol.text) != std::string_view::npos;
        };
        symbol.usualMeaning = isOneOf("+o-|")             ? wallMeaning
                              : isOneOf("*xX@0123456789") ? std::nullopt
                                                          : textMeaningOf(symbol.text);
    }
}

} // namespace

SymbolTable readTextSymbols(std::string_view content, bool isCsv) {
    if (std::ranges::count(content, '\n') > limits::mapLines ||
        std::ranges::count(content, '\r') > limits::mapLines) {
        throw Error({.cause = concat("a map may be at most ", limits::gridSide, " cells high")});
    }
    const std::vector<std::string_view> lines = splitLines(content);
    std::optional<TextRows> lists = splitNestedLists(lines);
    const bool isList = lists.has_value();
    TextRows text = isList ? std::move(*lists) : splitRows(lines, isCsv);
    const bool isDrawing = text.isRunTogether && reduceDrawnMaze(text);
    if (!isDrawing) {
        if (!isList) {
            skipTitlesAndLabels(text);
        }
        dropEmptyLines(text.rows);
        if (text.isRunTogether) {
            dropSeparatingSpaces(text);
        }
        if (text.rows.empty()) {
            throw Error({.cause = "the file holds no row of cells"});
        }
        makeRectangular(text, isCsv);
    }
    SymbolTable table = tableOf(text);
    warnOfSkippedLines(text.skipped, table);
    table.warnings.insert(table.warnings.end(), text.warnings.begin(), text.warnings.end());
    isDrawing ? assignDrawingMeanings(table)
              : assignTextMeanings(table, isCsv, !text.isRunTogether);
    return table;
}

std::string writeTextMap(const Grid& grid, const MarkedEnds& ends) {
    std::string text;
    for (int y = 0; y < grid.height(); ++y) {
        for (int x = 0; x < grid.width(); ++x) {
            const Cell cell{x, y};
            text += cell == ends.start ? 'S' : cell == ends.goal ? 'G' : "#.23456789"[grid[cell]];
        }
        text += '\n';
    }
    return text;
}

std::string writeCsvMap(const Grid& grid) {
    std::string text;
    for (int y = 0; y < grid.height(); ++y) {
        for (const Terrain terrain : grid.row(y)) {
            text += terrain == wallTerrain ? "1," : "0,";
        }
        text.back() = '\n';
    }
    return text;
}

} // namespace shoal
