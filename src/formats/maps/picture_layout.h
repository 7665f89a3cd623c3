#pragma once

#include "search/grid.h"

#include <functional>
#include <optional>

/// Finds how a maze is laid out in a picture. Each function takes a mask: a Grid with a cell for
/// each pixel, in which the pixels of interest are open.

namespace shoal {

/// A rectangle of pixels, from `min` up to but not including `max`.
struct PixelBox {
    Cell min;
    Cell max;

    int width() const { return max.x - min.x; }
    int height() const { return max.y - min.y; }
    bool operator==(const PixelBox&) const = default;
};

/// A connected area of a mask's open pixels.
struct Patch {
    PixelBox box;
    std::size_t area = 0;
};

/// Calls `visit` for each patch. With `diagonally`, pixels that share only a corner are connected.
void forEachPatch(Grid mask, bool diagonally, const std::function<void(const Patch&)>& visit);

/// Returns the smallest box that holds all the walls of a mask, or nothing if it has none.
std::optional<PixelBox> boxOfWalls(const Grid& mask);

/// Square cells that thin lines part from each other.
struct Ruling {
    /// The distance between neighbouring cells in pixels, which need not be whole.
    double pitchX = 1;
    double pitchY = 1;
    /// The middle of one of the cells.
    double middleX = 0;
    double middleY = 0;
    /// The number of pixels inside the cells that were found.
    std::size_t area = 0;
};

/// Finds a lattice of equal, solid squares among the mask's patches.
std::optional<Ruling> findRuling(const Grid& mask);

/// Returns the side of the largest square blocks of equal values that tile the box.
int findBlockSize(const Grid& values, const PixelBox& box);

} // namespace shoal
