#pragma once

#include "maze/maze_layout.h"
#include "search/grid_drawing.h"

namespace shoal {

enum class MazeTool { Brush, Line, Rectangle, Fill, Start, Goal, Select, RunUntil, Agents };

/// One drag of the mouse over a maze. It needs no window.
class MazeStroke {
public:
    /// With `mayErase`, a wall brush that starts on a wall clears walls instead.
    MazeStroke(MazeLayout layout, MazeTool tool, Brush brush, Cell from, bool mayErase);

    /// Continues the stroke to a cell, without skipping any cells on the way.
    void moveTo(Cell cell);

    const MazeLayout& result() const { return m_result; }
    bool erases() const { return m_brush.terrain == openTerrain; }

private:
    void paintTo(Cell cell);

    MazeLayout m_before;
    MazeLayout m_result;
    MazeTool m_tool;
    Brush m_brush;
    Cell m_from;
    Cell m_last;
};

} // namespace shoal
