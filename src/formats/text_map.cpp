#include "core/text.h"
#include "formats/map_file.h"
#include "formats/text_maps.h"

#include <algorithm>

namespace shoal {
namespace {

struct Row {
    int line;
    std::string_view cells;
};

bool haveEqualLength(const std::vector<Row>& rows) {
    return std::ranges::all_of(
        rows, [&](const Row& row) { return row.cells.size() == rows.front().cells.size(); });
}

/// Splits a map into rows. If dots mark the open cells, trailing spaces and blank lines are
/// ignored. If spaces mark them, rows may differ in length, because an editor may have trimmed
/// them.
std::vector<Row> rowsOf(std::string_view text) {
    std::vector<Row> rawRows;
    std::vector<Row> trimmedRows;
    bool hasInnerSpace = false;
    for (int line = 0; const std::string_view row : splitLines(text)) {
        ++line;
        if (!row.empty() || !rawRows.empty()) {
            rawRows.push_back({line, row});
        }
        if (const std::string_view cells = row.substr(0, row.find_last_not_of(" \t") + 1);
            !cells.empty()) {
            trimmedRows.push_back({line, cells});
            hasInnerSpace = hasInnerSpace || cells.find(' ') != std::string_view::npos;
        }
    }
    while (!rawRows.empty() && rawRows.back().cells.empty()) {
        rawRows.pop_back();
    }
    const bool isDotted = !hasInnerSpace && text.find('.') != std::string_view::npos;
    if (isDotted && !haveEqualLength(trimmedRows) && !haveEqualLength(rawRows)) {
        const Row odd = *std::ranges::find_if(trimmedRows, [&](const Row& row) {
            return row.cells.size() != trimmedRows.front().cells.size();
        });
        throw Error({.line = odd.line,
                     .cause = concat("the row has ", odd.cells.size(), " cells, but the first has ",
                                     trimmedRows.front().cells.size())});
    }
    return isDotted && haveEqualLength(trimmedRows) ? trimmedRows : rawRows;
}

Terrain terrainAt(const Row& row, std::size_t x) {
    const char letter = row.cells[x];
    if (letter >= '1' && letter <= '9') {
        return Terrain(letter - '0');
    }
    if (std::string_view("#@. SG").find(letter) == std::string_view::npos) {
        throw Error({.line = row.line,
                     .cause = concat(
                         "column ", x + 1,
                         " must be a wall (# @), open (. or a space) or a cost from 1 to 9, but "
                         "the row goes on with ",
                         inQuotes(row.cells.substr(x)),
                         letter == '0' ? "; a matrix of 0 and 1 is read from a .csv file" : "")});
    }
    return letter == '#' || letter == '@' ? wallTerrain : openTerrain;
}

} // namespace

Grid readTextMap(std::string_view text) {
    const std::vector<Row> rows = rowsOf(text);
    std::size_t width = 0;
    for (const Row& row : rows) {
        width = std::max(width, row.cells.size());
    }
    requireMapSize(std::int64_t(width), std::ssize(rows));
    Grid grid(int(width), int(rows.size()));
    for (int y = 0; y < grid.height(); ++y) {
        for (std::size_t x = 0; x < rows[y].cells.size(); ++x) {
            grid.row(y)[x] = terrainAt(rows[y], x);
        }
    }
    return grid;
}

std::string writeTextMap(const Grid& grid) {
    std::string text;
    for (int y = 0; y < grid.height(); ++y) {
        for (const Terrain terrain : grid.row(y)) {
            text += "#.23456789"[terrain];
        }
        text += '\n';
    }
    return text;
}

} // namespace shoal
