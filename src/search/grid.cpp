#include "search/grid.h"

#include "core/error.h"
#include "core/limits.h"
#include "core/text.h"

#include <algorithm>

namespace shoal {

std::string toText(Cell cell) {
    return concat(cell.x, ",", cell.y);
}

Grid::Grid(int width, int height, Terrain fill) : m_width(width), m_height(height) {
    if (std::min(width, height) < 1 || std::max(width, height) > limits::gridSide) {
        throw Error({.cause = concat("a grid's sides are from 1 to ", limits::gridSide,
                                     " cells, found ", width, " x ", height)});
    }
    m_cells.assign(std::size_t(width) * height, fill);
}

bool Grid::isWeighted() const {
    // The loop has no early exit, so that the compiler can vectorise it.
    Terrain maxTerrain = wallTerrain;
    for (const Terrain terrain : m_cells) {
        maxTerrain = std::max(maxTerrain, terrain);
    }
    return maxTerrain > openTerrain;
}

std::string whyBlocked(const Grid& grid, Cell cell) {
    if (!grid.contains(cell)) {
        return concat("is outside the map, whose cells run from 0,0 to ",
                      Cell{grid.width() - 1, grid.height() - 1});
    }
    return grid.isOpen(cell) ? "" : "is in a wall";
}

} // namespace shoal
