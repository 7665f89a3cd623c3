#pragma once

#include "formats/maps/symbol_table.h"
#include "search/far_apart.h"

namespace shoal {

/// Reads a map that is written as text: rows of characters, cells between separators, nested lists,
/// or a drawing of posts and lines. In a CSV file a 1 is always a wall. Throws an Error that gives
/// the line.
SymbolTable readTextSymbols(std::string_view content, bool isCsv = false);

/// Writes # for a wall, . for an open cell, digits for costs, and S and G for the ends.
std::string writeTextMap(const Grid& grid, const MarkedEnds& ends = {});
/// Writes a matrix of 0 for open and 1 for a wall.
std::string writeCsvMap(const Grid& grid);

} // namespace shoal
