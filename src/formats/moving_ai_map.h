#pragma once

#include "search/grid.h"

#include <string_view>

namespace shoal {

/// Reads the text of a Moving AI .map file. Throws Error, with the line.
Grid readMovingAiMap(std::string_view text);

/// The format has no terrain costs: every open cell is written alike.
std::string writeMovingAiMap(const Grid& grid);

} // namespace shoal
