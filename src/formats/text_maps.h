#pragma once

#include "search/grid.h"

#include <string_view>

/// The readers in this file throw an Error that gives the line.

namespace shoal {

/// Parses a map with one row per line: # or @ is a wall, . or a space is open, and a digit is a
/// cost.
Grid readTextMap(std::string_view text);
std::string writeTextMap(const Grid& grid);

/// Parses a CSV matrix of 0 for open and 1 for a wall. A title or a header may come before it.
Grid readCsvMap(std::string_view text);
std::string writeCsvMap(const Grid& grid);

} // namespace shoal
