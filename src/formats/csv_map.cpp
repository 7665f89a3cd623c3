#include "core/limits.h"
#include "core/text.h"
#include "formats/map_file.h"
#include "formats/text_maps.h"

#include <boost/tokenizer.hpp>

#include <algorithm>

namespace shoal {
namespace {

using Cells = std::vector<std::string>;

bool isBlank(std::string_view line) {
    return line.find_first_not_of(" \t,;\"") == std::string_view::npos;
}

/// Finds the separator that a line uses. A line with no semicolon, tab or comma is split at spaces,
/// which is how NumPy writes a matrix.
char separatorOf(std::string_view line) {
    for (const char separator : {';', '\t', ','}) {
        if (trimmed(line).find(separator) != std::string_view::npos) {
            return separator;
        }
    }
    return ' ';
}

/// Splits a line into its cells, without their quotes. Empty cells at the end are dropped.
Cells splitCells(std::string_view line, char separator) {
    using Syntax = boost::escaped_list_separator<char>;
    const Syntax syntax(/*escape=*/"", std::string(1, separator), /*quote=*/"\"");
    Cells cells;
    for (const std::string& field :
         boost::tokenizer<Syntax, std::string_view::const_iterator>(line, syntax)) {
        // A run of spaces is one separator. A header may still begin with a quoted empty cell.
        const std::string_view cell = trimmed(field);
        if (separator != ' ' || !cell.empty() || (cells.empty() && line.starts_with('"'))) {
            cells.emplace_back(cell);
        }
        // The row is far too wide by now, and will be refused.
        if (cells.size() == std::size_t{2} * limits::gridSide) {
            break;
        }
    }
    while (!cells.empty() && cells.back().empty()) {
        cells.pop_back();
    }
    return cells;
}

std::optional<Terrain> terrainOf(std::string_view cell) {
    if (cell == "0" || cell == "1") {
        return cell == "0" ? openTerrain : wallTerrain;
    }
    std::string word = lowerCase(cell.substr(cell.starts_with('+') ? 1 : 0));
    std::ranges::replace(word, ',', '.');
    const std::optional<double> number = word == "true"    ? 1
                                         : word == "false" ? 0
                                                           : parseNumber(word);
    return number == 0   ? std::optional(openTerrain)
           : number == 1 ? std::optional(wallTerrain)
                         : std::nullopt;
}

/// Returns whether a line is a comment, or a header of words or of column numbers. A row of data
/// that merely has a mistake in it does not count.
bool isHeader(std::string_view line, const Cells& cells) {
    const std::size_t first = cells.front().empty() ? 1 : 0;
    const std::int64_t base =
        parseWholeNumber(cells[std::min(first, cells.size() - 1)]).value_or(-1);
    bool counts = (base == 0 || base == 1) && (first == 1 || base + std::ssize(cells) > 2);
    for (std::size_t i = first; counts && i < cells.size(); ++i) {
        counts = parseWholeNumber(cells[i]) == base + std::int64_t(i - first);
    }
    return counts || line.starts_with('#') ||
           (!parseNumber(cells[std::min(first, cells.size() - 1)]) &&
            2 * std::ranges::count_if(cells, [](std::string_view cell) {
                return terrainOf(cell).has_value();
            }) < std::ssize(cells));
}

} // namespace

Grid readCsvMap(std::string_view text) {
    const std::vector<std::string_view> lines = splitLines(text);
    const auto last = std::find_if_not(lines.rbegin(), lines.rend(), isBlank);
    const char separator = last == lines.rend() ? ',' : separatorOf(*last);
    std::vector<Terrain> terrain;
    std::size_t width = 0;
    std::size_t labels = 0;
    for (int line = 1; line <= std::ssize(lines); ++line) {
        const Cells cells = splitCells(lines[line - 1], separator);
        if (cells.empty() || isBlank(lines[line - 1])) {
            continue;
        }
        if (terrain.empty() && line < lines.rend() - last && isHeader(lines[line - 1], cells)) {
            labels =
                cells.front().empty() ? 1 : 0; // pandas and R put row names under an empty cell.
            continue;
        }
        width = terrain.empty() ? cells.size() - labels : width;
        requireMapSize(std::int64_t(width),
                       std::int64_t(terrain.size() / std::max<std::size_t>(width, 1)) + 1, line);
        if (cells.size() - labels != width) {
            throw Error({.line = line,
                         .cause = concat("the row has ", cells.size() - labels,
                                         " cells, but the first has ", width)});
        }
        for (std::size_t i = labels; i < cells.size(); ++i) {
            const std::optional<Terrain> cell = terrainOf(cells[i]);
            if (!cell) {
                throw Error({.line = line,
                             .cause = concat("column ", i + 1,
                                             " must be 0 for open or 1 for a wall, found ",
                                             inQuotes(cells[i]))});
            }
            terrain.push_back(*cell);
        }
    }
    if (terrain.empty()) {
        throw Error({.cause = "the file holds no row of 0 and 1"});
    }
    Grid grid(int(width), int(terrain.size() / width));
    for (int y = 0; y < grid.height(); ++y) {
        std::copy_n(&terrain[y * width], width, grid.row(y).begin());
    }
    return grid;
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
