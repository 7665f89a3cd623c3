#pragma once

#include <string>
#include <vector>

namespace shoal {

/// What goes before an example's name where a file's could stand.
inline constexpr std::string_view examplePrefix = "example:";

/// The scenes that are built into the programs, in alphabetical order.
std::vector<std::string> exampleNames();

/// Throws Error if there is no such example.
std::string exampleText(const std::string& name);

} // namespace shoal
