#pragma once

#include "search/far_apart.h"
#include "search/search.h"
#include "sim/frame.h"

namespace shoal {

/// Everything that a search's result depends on.
struct SearchInputs {
    std::shared_ptr<const Grid> grid;
    Endpoints ends;
    SearchSettings settings;
};

/// A maze's search at one frame, for the maze editor.
struct MazeDetail final : PictureDetail {
    SearchInputs inputs;
    SearchStatus status = SearchStatus::Searching;
    std::int64_t expanded = 0;
    std::int64_t frontier = 0;
    std::optional<Cell> current;
    std::optional<double> length;
    /// Spent searching so far.
    double seconds = 0;
    /// The path's ends and the cells where it turns.
    std::vector<Cell> pathCorners;
    /// Null for a row that the search has not come to.
    std::vector<std::shared_ptr<const std::vector<Visit>>> visits;

    Visit visitOf(Cell cell) const { return visits[cell.y] ? (*visits[cell.y])[cell.x] : Visit(); }
};

} // namespace shoal
