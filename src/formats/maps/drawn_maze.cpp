#include "formats/maps/text_rows.h"

#include <algorithm>
#include <numeric>

namespace shoal {
namespace {

/// The characters with which a maze is drawn, as in "+--+" and "|  |".
struct Strokes {
    SymbolId post;
    SymbolId dash;
    SymbolId bar;

    bool has(SymbolId cell) const { return cell == post || cell == dash || cell == bar; }
};

/// Returns whether a row could be the drawing's top or bottom edge. That may have a gap, with the
/// mark of an end in it.
bool isOuterEdge(const TextRow& row, const Strokes& strokes, const SymbolSet& symbols) {
    return !row.isBlank() && row.cells[row.indent()] == strokes.post &&
           std::ranges::count(row.cells, strokes.dash) > 0 &&
           std::ranges::all_of(row.cells, [&](SymbolId cell) {
               const std::optional<Meaning> meaning = textMeaningOf(symbols.textOf(cell));
               return cell == SymbolSet::blank || cell == strokes.post || cell == strokes.dash ||
                      (meaning && meaning->end != Meaning::End::None);
           });
}

/// The lines or the columns of the drawing that one row or column of cells stands for. With a pitch
/// above 1, even cells lie on the posts and odd ones between them.
std::pair<std::size_t, std::size_t> spanOfCell(std::size_t cell, std::size_t pitch) {
    if (pitch == 1) {
        return {cell, cell + 1};
    }
    const std::size_t post = cell / 2 * pitch;
    return cell % 2 == 0 ? std::pair(post, post + 1) : std::pair(post + 1, post + pitch);
}

/// Returns the symbol for a rectangle of the drawing: a stroke if it holds one, and otherwise the
/// characters that are written in it.
SymbolId symbolWithin(std::span<const TextRow> rows, std::size_t left, std::size_t right,
                      const Strokes& strokes, SymbolSet& symbols) {
    std::string written;
    for (const TextRow& row : rows) {
        for (std::size_t x = left; x < std::min(right, row.cells.size()); ++x) {
            const SymbolId cell = row.cells[x];
            if (strokes.has(cell)) {
                return cell;
            }
            if (cell != SymbolSet::blank && !written.ends_with(symbols.textOf(cell))) {
                written += symbols.textOf(cell);
            }
        }
    }
    return written.empty() ? SymbolSet::blank : symbols.idOf(written);
}

std::vector<TextRow> cellsOfDrawing(std::span<const TextRow> drawing, const Strokes& strokes,
                                    SymbolSet& symbols) {
    const std::size_t left = drawing.front().indent();
    std::size_t lastColumn = 0;
    std::size_t across = 0;
    std::size_t down = 0;
    for (std::size_t y = 0; y < drawing.size(); ++y) {
        for (std::size_t x = left; x < drawing[y].cells.size(); ++x) {
            const SymbolId cell = drawing[y].cells[x];
            lastColumn = strokes.has(cell) ? std::max(lastColumn, x - left) : lastColumn;
            across =
                cell == strokes.post || cell == strokes.bar ? std::gcd(across, x - left) : across;
            down = cell == strokes.post || cell == strokes.dash ? std::gcd(down, y) : down;
        }
    }
    // Strokes at no regular pitch, and a frame round one big room, are read character by character.
    const std::size_t lastLine = drawing.size() - 1;
    if (std::min(across, down) <= 1 || (across == lastColumn && down == lastLine)) {
        across = down = 1;
    }
    const std::size_t width = across == 1 ? lastColumn + 1 : lastColumn / across * 2 + 1;
    const std::size_t height = down == 1 ? lastLine + 1 : lastLine / down * 2 + 1;
    requireMapSize(std::int64_t(width), std::int64_t(height));
    std::vector<TextRow> rows;
    for (std::size_t y = 0; y < height; ++y) {
        const auto [top, bottom] = spanOfCell(y, down);
        TextRow& row = rows.emplace_back(TextRow{drawing[top].line, drawing[top].text});
        for (std::size_t x = 0; x < width; ++x) {
            const auto [begin, end] = spanOfCell(x, across);
            row.cells.push_back(symbolWithin(drawing.subspan(top, bottom - top), left + begin,
                                             left + end, strokes, symbols));
        }
    }
    return rows;
}

} // namespace

bool reduceDrawnMaze(TextRows& text) {
    for (const char* post : {"+", "o"}) {
        const Strokes strokes{text.symbols.idOf(post), text.symbols.idOf("-"),
                              text.symbols.idOf("|")};
        const auto isEdge = [&](const TextRow& row) {
            return isOuterEdge(row, strokes, text.symbols);
        };
        const auto first = std::ranges::find_if(text.rows, isEdge);
        const auto last = std::find_if(text.rows.rbegin(), text.rows.rend(), isEdge).base();
        if (last - first < 3 || std::none_of(
                                    first, last,
                                    [&](const TextRow& row) {
                                        return std::ranges::count(row.cells, strokes.bar) > 0;
                                    })) {
            continue;
        }
        for (auto row = text.rows.begin(); row != text.rows.end(); ++row) {
            if ((row < first || row >= last) && !row->isBlank()) {
                text.skipped.push_back(*row);
            }
        }
        text.rows = cellsOfDrawing({first, last}, strokes, text.symbols);
        return true;
    }
    return false;
}

} // namespace shoal
