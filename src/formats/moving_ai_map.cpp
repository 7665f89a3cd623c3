#include "formats/moving_ai_map.h"

#include "core/error.h"
#include "core/limits.h"
#include "core/text.h"

#include <algorithm>

namespace shoal {
namespace {

using Lines = std::vector<std::string_view>;

[[noreturn]] void refuse(std::size_t lineIndex, std::string cause) {
    throw Error({.line = static_cast<int>(lineIndex) + 1, .cause = std::move(cause)});
}

struct Header {
    int width = 0;
    int height = 0;
    std::size_t firstRow = 0;
};

int readSide(const Lines& words, std::size_t lineIndex) {
    const std::optional<std::int64_t> side = parseWholeNumber(words[1]);
    if (!side || *side < 1 || *side > limits::gridSide) {
        refuse(lineIndex, concat("the ", lowerCase(words[0]), " must be a whole number from 1 to ",
                                 limits::gridSide, ", found ", inQuotes(words[1])));
    }
    return static_cast<int>(*side);
}

Header readHeader(const Lines& lines) {
    Header header;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const Lines words = splitWords(lines[index]);
        const std::string word = words.empty() ? "" : lowerCase(words[0]);
        if (word == "map" && words.size() == 1) {
            if (header.width == 0 || header.height == 0) {
                refuse(index,
                       concat("the header gives no ", header.width == 0 ? "width" : "height"));
            }
            header.firstRow = index + 1;
            return header;
        }
        if ((word == "width" || word == "height") && words.size() == 2) {
            (word == "width" ? header.width : header.height) = readSide(words, index);
        } else if (word == "type" && words.size() == 2) {
            if (lowerCase(words[1]) != "octile") {
                refuse(index, concat("the type must be octile, found ", inQuotes(words[1])));
            }
        } else if (!words.empty()) {
            refuse(index, concat("expected \"type octile\", \"height N\", \"width N\" or \"map\", "
                                 "found ",
                                 inQuotes(lines[index])));
        }
    }
    refuse(lines.size() - 1, "the file ends before the line \"map\"");
}

void readRow(std::string_view text, std::span<Terrain> row, std::size_t lineIndex) {
    for (std::size_t x = 0; x < std::min(text.size(), row.size()); ++x) {
        switch (text[x]) {
        case '.':
        case 'G':
        case 'S':
            row[x] = openTerrain;
            break;
        case '@':
        case 'O':
        case 'T':
        case 'W':
            row[x] = wallTerrain;
            break;
        default:
            refuse(lineIndex, concat("column ", x + 1,
                                     " must be open (. G S) or a wall (@ O T W), "
                                     "but the row goes on with ",
                                     inQuotes(text.substr(x))));
        }
    }
    if (text.size() != row.size()) {
        refuse(lineIndex,
               concat("the row has ", text.size(), " cells, but the width is ", row.size()));
    }
}

} // namespace

Grid readMovingAiMap(std::string_view text) {
    if (trimmed(text).empty()) {
        throw Error({.cause = "the file is empty"});
    }
    const Lines lines = splitLines(text);
    const Header header = readHeader(lines);
    Grid grid(header.width, header.height);
    int y = 0;
    for (std::size_t index = header.firstRow; index < lines.size(); ++index) {
        const std::string_view row = trimmed(lines[index]);
        if (row.empty()) {
            continue;
        }
        if (y == grid.height()) {
            refuse(index, concat("there are more rows than the height, ", grid.height()));
        }
        readRow(row, grid.row(y++), index);
    }
    if (y < grid.height()) {
        refuse(lines.size() - 1,
               concat("the file ends after ", y, " rows, but the height is ", grid.height()));
    }
    return grid;
}

std::string writeMovingAiMap(const Grid& grid) {
    std::string text =
        concat("type octile\nheight ", grid.height(), "\nwidth ", grid.width(), "\nmap\n");
    for (int y = 0; y < grid.height(); ++y) {
        for (const Terrain terrain : grid.row(y)) {
            text += terrain == wallTerrain ? '@' : '.';
        }
        text += '\n';
    }
    return text;
}

} // namespace shoal
