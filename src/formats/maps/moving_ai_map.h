#pragma once

#include "formats/maps/symbol_table.h"

#include <string_view>

namespace shoal {

/// Parses the text of a Moving AI .map file. Its S and G are kinds of ground, and mark no ends.
/// Throws an Error that gives the line.
SymbolTable readMovingAiSymbols(std::string_view text);

/// Returns the text of a Moving AI .map file. The format has no terrain costs, so they are lost.
std::string writeMovingAiMap(const Grid& grid);

} // namespace shoal
