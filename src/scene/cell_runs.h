#pragma once

#include "scene/value.h"

#include <optional>

/// Encodes the changes to a character grid as a list of runs, each [column, row, "characters"].
namespace shoal {

/// Returns the runs that turn one grid into the other. Returns nothing if the grids differ in size,
/// or if so much changed that storing the rows is cheaper.
std::optional<Value> changedCells(const Value& before, const Value& after);

/// Returns the rows with the runs written over them, clipped at the edges. Unchanged rows stay
/// shared. Throws Error if a run is malformed.
Value withCellsPainted(const Value& rows, const Value& runs);

} // namespace shoal
