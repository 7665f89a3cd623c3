#pragma once

#include "maze/maze_painter.h"

namespace shoal {

/// Paints a maze once for each of its searches, in side-by-side panels that share their pan and
/// zoom.
class MazePanels {
public:
    /// Returns each panel's area for its cells. If there are several panels, each has room for a
    /// title above.
    static std::vector<QRect> arrange(QSize canvas, QSize cells, std::size_t count);

    /// `decorate` paints over each panel, in that panel's coordinates.
    void paint(QPainter& painter, QSize canvas, const MazeView& view, const MazeDetail& search,
               const std::function<void(const MazeDetail&)>& decorate);

private:
    std::vector<MazePainter> m_painters;
};

/// Returns one of a maze's searches. Number 0 is its own, and the compared ones follow.
const MazeDetail& searchOf(const MazeDetail& maze, std::size_t number);
/// Names a search by its settings, as in "A*, weight 2".
QString titleOf(const MazeDetail& search);

} // namespace shoal
