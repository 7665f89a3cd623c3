#include "maze/maze_stroke.h"

namespace shoal {

MazeStroke::MazeStroke(MazeLayout layout, MazeTool tool, Brush brush, Cell from, bool mayErase)
    : m_before(std::move(layout)), m_result(m_before), m_tool(tool), m_brush(brush), m_from(from),
      m_last(from) {
    const bool onWall = m_before.grid.contains(from) && !m_before.grid.isOpen(from);
    if (mayErase && onWall && brush.terrain == wallTerrain) {
        m_brush.terrain = openTerrain;
    }
    moveTo(from);
}

void MazeStroke::moveTo(Cell cell) {
    if (m_tool != MazeTool::Start && m_tool != MazeTool::Goal) {
        paintTo(cell);
        return;
    }
    // While the mouse is over a wall, the marker stays at the last open cell.
    const Grid& grid = m_result.grid;
    const Cell inside{std::clamp(cell.x, 0, grid.width() - 1),
                      std::clamp(cell.y, 0, grid.height() - 1)};
    if (grid.isOpen(inside)) {
        (m_tool == MazeTool::Start ? m_result.ends.start : m_result.ends.goal) = inside;
    }
}

void MazeStroke::paintTo(Cell cell) {
    Grid& grid = m_result.grid;
    if (m_tool == MazeTool::Brush) {
        drawLine(grid, std::exchange(m_last, cell), cell, m_brush);
    } else if (m_tool == MazeTool::Line) {
        drawLine(grid = m_before.grid, m_from, cell, m_brush);
    } else if (m_tool == MazeTool::Rectangle) {
        drawRectangle(grid = m_before.grid, m_from, cell, m_brush.terrain);
    } else if (cell == m_from) {
        floodFill(grid = m_before.grid, m_from, m_brush.terrain);
    }
    for (const Cell end : {m_result.ends.start, m_result.ends.goal}) {
        if (!grid.isOpen(end)) {
            grid[end] = m_before.grid[end];
        }
    }
}

} // namespace shoal
