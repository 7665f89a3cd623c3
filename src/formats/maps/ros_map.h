#pragma once

#include "core/paths.h"
#include "formats/maps/symbol_table.h"

namespace shoal {

/// Reads a ROS occupancy map as Nav2's map server does, from the text of the YAML file at `path`.
/// Its symbols are "free", "occupied", "unknown", and the costs 2 to 9. Throws Error.
SymbolTable readRosSymbols(const std::string& text, const FilePath& path);

/// Returns the image that a ROS map's YAML file refers to. Throws Error.
FilePath rosImageOf(const FilePath& path);

} // namespace shoal
