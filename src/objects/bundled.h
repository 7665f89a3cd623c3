#pragma once

#include "scene/file_names.h"

#include <string>
#include <vector>

namespace shoal {

/// Returns the names of the example scenes that are built into Shoal, in alphabetical order.
std::vector<std::string> exampleNames();
/// Returns the text of an example scene. Throws Error if there is no such example.
std::string exampleText(const std::string& name);
/// Returns the text of a bundled OBJ file, such as "basin.obj". Throws Error if there is none.
std::string_view bundledModel(std::string_view name);

} // namespace shoal
