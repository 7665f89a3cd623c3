#pragma once

#include "search/grid.h"

#include <string_view>

namespace shoal {

/// Parses the text of a Moving AI .map file. Throws an Error that gives the line.
Grid readMovingAiMap(std::string_view text);

/// Returns the text of a Moving AI .map file. The format has no terrain costs, so they are lost.
std::string writeMovingAiMap(const Grid& grid);

} // namespace shoal
