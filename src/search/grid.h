#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace shoal {

/// A grid position as a column and a row, counted from the top left.
struct Cell {
    int x = 0;
    int y = 0;

    bool operator==(const Cell&) const = default;
    constexpr Cell operator+(Cell other) const { return {x + other.x, y + other.y}; }
    constexpr Cell operator-(Cell other) const { return {x - other.x, y - other.y}; }
    constexpr Cell operator*(int factor) const { return {x * factor, y * factor}; }
};

/// Formats a cell as "x,y".
std::string toText(Cell cell);

/// A cell's cost multiplier for steps that enter it, from 1 to 9. The value 0 is a wall.
using Terrain = std::uint8_t;
inline constexpr Terrain wallTerrain = 0;
inline constexpr Terrain openTerrain = 1;
inline constexpr Terrain dearestTerrain = 9;

/// A rectangular map of terrain.
class Grid {
public:
    /// Throws Error unless the width and the height are both from 1 to limits::gridSide.
    Grid(int width, int height, Terrain fill = openTerrain);

    int width() const { return m_width; }
    int height() const { return m_height; }

    bool contains(Cell cell) const {
        return cell.x >= 0 && cell.y >= 0 && cell.x < m_width && cell.y < m_height;
    }
    bool isOpen(Cell cell) const { return contains(cell) && (*this)[cell] != wallTerrain; }

    /// Returns the index in `cells()` of a cell that is inside the grid.
    std::size_t indexOf(Cell cell) const { return std::size_t(cell.y) * m_width + cell.x; }
    Cell cellAt(std::size_t index) const { return {int(index % m_width), int(index / m_width)}; }

    Terrain operator[](Cell cell) const { return m_cells[indexOf(cell)]; }
    Terrain& operator[](Cell cell) { return m_cells[indexOf(cell)]; }

    std::span<const Terrain> row(int y) const { return cells().subspan(indexOf({0, y}), m_width); }
    std::span<Terrain> row(int y) { return std::span(m_cells).subspan(indexOf({0, y}), m_width); }
    /// Returns all cells in row-major order.
    std::span<const Terrain> cells() const { return m_cells; }

    /// Returns whether any open cell costs more than 1.
    bool isWeighted() const;

    bool operator==(const Grid&) const = default;

private:
    int m_width;
    int m_height;
    std::vector<Terrain> m_cells;
};

/// Returns why a search cannot start or end on `cell`, such as "is in a wall", or an empty string
/// if it can.
std::string whyBlocked(const Grid& grid, Cell cell);

} // namespace shoal
