#pragma once

#include "maze/maze_layout.h"

#include <QRect>

namespace shoal {

/// A rectangular selection of a maze's cells. Once it has been moved, rotated or pasted, it floats:
/// the cells under it reappear when it moves on, until the maze is changed in another way. It needs
/// no window.
class CellSelection {
public:
    /// The rectangle is null if nothing is selected. It may reach outside the maze.
    const QRect& rect() const { return m_rect; }
    void select(const QRect& rect);

    /// Each of these returns the resulting maze, in which the start and the goal stay open.
    MazeLayout movedTo(const MazeLayout& maze, Cell topLeft);
    MazeLayout transformed(const MazeLayout& maze,
                           const std::function<Grid(const Grid&)>& transform);
    MazeLayout pasted(const MazeLayout& maze, Grid part, Cell topLeft);
    MazeLayout cleared(const MazeLayout& maze);
    Grid copied(const MazeLayout& maze);

private:
    struct Floating {
        Grid part;
        MazeLayout under;
    };

    /// Cuts the selected cells out of the maze so that they float, unless they already do.
    Floating& lift(const MazeLayout& maze);
    MazeLayout stamped() const;

    QRect m_rect;
    std::optional<Floating> m_floating;
};

} // namespace shoal
