#pragma once

#include "core/paths.h"
#include "core/progress.h"
#include "search/search.h"

/// These functions run a search that has been started to its end, and write it as CSV. They throw
/// Error.

namespace shoal {

/// Writes `index,x,y` for each cell of Search::path.
void writePathTable(const FilePath& file, Search& search, const Progress& progress = {});

/// Writes a row for each expansion.
void writeStepTable(const FilePath& file, Search& search, const Progress& progress = {});

} // namespace shoal
