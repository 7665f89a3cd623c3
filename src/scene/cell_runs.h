#pragma once

#include "scene/value.h"

#include <optional>

/// The changes to a character grid, as a list of [column, row, "characters"].
namespace shoal {

/// The runs that turn one grid into the other. Nothing if their sizes differ, or if so much
/// changed that the rows themselves are smaller.
std::optional<Value> changedCells(const Value& before, const Value& after);

/// The rows with the runs written over them, and cut off at the edges. Untouched rows stay shared.
/// Throws Error if a run is malformed.
Value withCellsPainted(const Value& rows, const Value& runs);

} // namespace shoal
