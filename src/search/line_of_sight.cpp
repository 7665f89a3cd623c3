#include "search/line_of_sight.h"

#include "search/moves.h"

namespace shoal {

bool isInSight(const Grid& grid, Cell from, Cell to, Diagonal diagonal) {
    const int across = std::abs(to.x - from.x);
    const int down = std::abs(to.y - from.y);
    const std::ptrdiff_t stepX = signsOf(to - from).x;
    const std::ptrdiff_t stepY = std::ptrdiff_t{signsOf(to - from).y} * grid.width();
    const int needed = std::min<int>(sidesNeeded(diagonal), 2);
    const Terrain terrain = grid[to];
    const Terrain* const end = &grid.cells()[grid.indexOf(to)];
    // `lead` is positive if the line crosses into the next column before the next row, and 0 if it
    // passes through the corner.
    int lead = across - down;
    for (const Terrain* here = &grid.cells()[grid.indexOf(from)]; here != end;) {
        if (lead == 0 &&
            int(here[stepX] != wallTerrain) + int(here[stepY] != wallTerrain) < needed) {
            return false;
        }
        here += (lead >= 0 ? stepX : 0) + (lead <= 0 ? stepY : 0);
        lead += (lead <= 0 ? 2 * across : 0) - (lead >= 0 ? 2 * down : 0);
        if (*here != terrain) {
            return false;
        }
    }
    return true;
}

std::vector<Cell> smoothed(const Grid& grid, std::span<const Cell> path) {
    std::vector<Cell> kept;
    for (std::size_t i = 0; i < path.size(); ++i) {
        const bool isSkipped = i > 0 && i + 1 < path.size() && grid[kept.back()] == grid[path[i]] &&
                               grid[path[i]] == grid[path[i + 1]] &&
                               isInSight(grid, kept.back(), path[i + 1], Diagonal::NoCorners);
        if (!isSkipped) {
            kept.push_back(path[i]);
        }
    }
    return kept;
}

} // namespace shoal
