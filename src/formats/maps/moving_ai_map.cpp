#include "formats/maps/moving_ai_map.h"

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

std::optional<Meaning> movingAiMeaningOf(std::string_view symbol) {
    return std::string_view(".GS").find(symbol) != std::string_view::npos
               ? std::optional(openMeaning)
           : std::string_view("@OTW").find(symbol) != std::string_view::npos
               ? std::optional(wallMeaning)
               : std::nullopt;
}

} // namespace

SymbolTable readMovingAiSymbols(std::string_view text) {
    if (trimmed(text).empty()) {
        throw Error({.cause = "the file is empty"});
    }
    const Lines lines = splitLines(text);
    const Header header = readHeader(lines);
    SymbolSet symbols;
    std::vector<SymbolId> cells;
    std::vector<int> lineNumbers;
    for (std::size_t index = header.firstRow; index < lines.size(); ++index) {
        const std::string_view row = trimmed(lines[index]);
        if (row.empty()) {
            continue;
        }
        if (std::ssize(lineNumbers) == header.height) {
            refuse(index, concat("there are more rows than the height, ", header.height));
        }
        if (std::ssize(row) != header.width) {
            refuse(index,
                   concat("the row has ", row.size(), " cells, but the width is ", header.width));
        }
        for (const char& cell : row) {
            cells.push_back(symbols.idOf({&cell, 1}));
        }
        lineNumbers.push_back(int(index) + 1);
    }
    if (std::ssize(lineNumbers) < header.height) {
        refuse(lines.size() - 1, concat("the file ends after ", lineNumbers.size(),
                                        " rows, but the height is ", header.height));
    }
    SymbolTable table = symbols.tableOf(header.width, header.height, std::move(cells));
    table.lines = std::move(lineNumbers);
    for (Symbol& symbol : table.symbols) {
        symbol.usualMeaning = movingAiMeaningOf(symbol.text);
    }
    return table;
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
