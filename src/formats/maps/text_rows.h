#pragma once

#include "formats/maps/symbol_table.h"

/// The stages that turn the text of a map into rows of symbols. `readTextSymbols` runs them.

namespace shoal {

/// One line of a text map, split into cells.
struct TextRow {
    int line = 0;
    /// The line as it stands in the file.
    std::string_view text;
    std::vector<SymbolId> cells;

    /// Returns the number of cells, without the blank ones at the end.
    std::size_t usedWidth() const;
    /// Returns the number of blank cells at the beginning.
    std::size_t indent() const;
    bool isBlank() const { return usedWidth() == 0; }
    /// Returns a blank for a column past the row's end.
    SymbolId at(std::size_t column) const {
        return column < cells.size() ? cells[column] : SymbolSet::blank;
    }
};

struct TextRows {
    SymbolSet symbols;
    std::vector<TextRow> rows;
    /// Whether each character is a cell. Otherwise separators part the cells.
    bool isRunTogether = true;
    /// The lines that are not part of the map, such as a title, in the order of the file.
    std::vector<TextRow> skipped;
    Problems warnings;

    /// Appends a row with a cell for each character.
    void addCharacters(int line, std::string_view text);
    /// Returns the id of a cell that stood between separators. "1.0" and "True" become "1".
    SymbolId idOfField(std::string_view field);
};

/// The warning for a file whose spaces are taken for separators.
inline constexpr const char* spacesPartCells = "its spaces part the cells, and are not cells";

/// Splits lines at the separator that most of them use, or else into characters.
TextRows splitRows(std::span<const std::string_view> lines, bool isCsv);

/// Reads rows that are written as lists in brackets, as JSON, Python, NumPy or C would. Returns
/// nothing if the text is not such a list. Throws Error if its brackets are not closed.
std::optional<TextRows> splitNestedLists(std::span<const std::string_view> lines);

/// If the rows draw a maze with posts, dashes and bars, replaces them by a cell for each room, wall
/// and post, and returns true.
bool reduceDrawnMaze(TextRows& text);

/// Moves titles, headers, size lines and captions to `skipped`, and drops a column of row numbers.
void skipTitlesAndLabels(TextRows& text);

/// Returns the whole numbers of a line that holds nothing else, such as "5 7" or "5x7". It returns
/// none if there are more than four.
std::vector<std::int64_t> fewNumbersOf(std::string_view line);

/// Returns the meaning that a symbol has in any text map, if it has one. A 1 counts as a cost here.
std::optional<Meaning> textMeaningOf(std::string_view symbol);

} // namespace shoal
