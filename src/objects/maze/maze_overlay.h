#pragma once

#include "core/color.h"
#include "objects/maze/maze_detail.h"
#include "objects/maze/maze_settings.h"
#include "search/overestimates.h"

namespace shoal {

/// A heat map of a maze's flow field, clearance, overestimates or landmark bounds, which is shown
/// instead of its search.
struct MazeOverlay {
    /// Two shades are reserved, for walls and for cells without a value. The rest run from zero to
    /// `greatest`.
    static constexpr std::uint8_t wallShade = 0;
    static constexpr std::uint8_t noneShade = 1;

    MazeOverlay(Overlay wanted, SearchInputs searched, const Progress& progress);

    /// Returns whether this overlay is of that kind and was computed from those inputs.
    bool isOf(Overlay wanted, const SearchInputs& searched) const;
    /// Returns a cell's distance to the goal, its clearance, the excess of h there, or the
    /// landmarks' h. Returns nothing for a wall, or a cell with no path.
    std::optional<double> numberAt(Cell cell) const;
    Color colorOf(std::uint8_t shade) const;

    Overlay kind;
    SearchInputs inputs;
    std::optional<FlowField> flow;
    /// This stays empty if the heuristic has no value somewhere.
    std::optional<Overestimates> overestimates;
    /// The settings of a search by landmarks, with their tables.
    SearchSettings byLandmarks;
    std::vector<std::uint8_t> clearance;
    double greatest = 0;
    /// The shade of each cell, in row-major order. A cell that the agent cannot reach or fit on has
    /// `noneShade`.
    std::vector<std::uint8_t> shades;
};

} // namespace shoal
