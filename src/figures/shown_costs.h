#pragma once

#include "objects/maze/maze_detail.h"

#include <QString>

namespace shoal {

/// A cell's g, h and f as text.
struct ShownCosts {
    QString g;
    QString h;
    QString f;
};

/// Rounds a cell's costs to so many decimals, such that the g and h that are shown add up to the f
/// that is shown. The rounding error goes to h, so that cells of equal f still look equal.
ShownCosts shownCosts(const MazeDetail& search, const RankedCell& cell, int decimals);

} // namespace shoal
