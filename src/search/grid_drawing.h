#pragma once

#include "search/grid.h"

/// Drawing operations on a Grid. Whatever falls outside the grid is clipped.
namespace shoal {

/// A square brush.
struct Brush {
    Terrain terrain = wallTerrain;
    /// The side of the square, in cells.
    int size = 1;

    /// These return the corners of the square that the brush covers when it is placed on `cell`.
    Cell topLeft(Cell cell) const { return {cell.x - (size - 1) / 2, cell.y - (size - 1) / 2}; }
    Cell bottomRight(Cell cell) const { return {cell.x + size / 2, cell.y + size / 2}; }
};

/// Draws a 4-connected line, so that not even a corner-cutting move can slip through it.
void drawLine(Grid& grid, Cell from, Cell to, const Brush& brush);

/// Fills the rectangle that has these two opposite corners.
void drawRectangle(Grid& grid, Cell corner, Cell opposite, Terrain terrain);

/// Repaints the 4-connected region of equal terrain that contains `seed`.
void floodFill(Grid& grid, Cell seed, Terrain terrain);

/// Returns a copy of the rectangle from the top left cell `first` to the bottom right cell `last`,
/// inclusive.
Grid partOf(const Grid& grid, Cell first, Cell last);
/// Copies `part` into the grid, with its top left cell at `topLeft`.
void paste(Grid& grid, const Grid& part, Cell topLeft);
/// `mirrored` swaps left and right, and `turned` rotates by 90° clockwise.
Grid mirrored(const Grid& grid);
Grid turned(const Grid& grid);

/// Returns the grid cropped or extended to a new size, anchored at the top left. New cells are
/// open.
Grid resized(const Grid& grid, int width, int height);

} // namespace shoal
