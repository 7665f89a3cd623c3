#pragma once

#include "core/paths.h"
#include "core/progress.h"
#include "search/search.h"

/// Exchanges the steps of a search with other programs. These functions throw Error.
namespace shoal {

/// Runs a search that has been started to its end, and writes it as a trace for the viewer Posthoc.
void writePosthocTrace(const FilePath& file, Search& search, const Progress& progress = {});

/// Reads the cells that a search has expanded, in their order. A .json, .yaml or .yml file is a
/// Posthoc trace, and any other is a CSV table with the columns `x` and `y`.
std::vector<Cell> readExpansions(const FilePath& file);

} // namespace shoal
