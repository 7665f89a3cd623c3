#pragma once

#include "figures/maze_painter.h"

namespace shoal {

/// Paints a maze once for each of its searches, in side-by-side panels that share their pan and
/// zoom.
class MazePanels {
public:
    /// Returns each panel's area for its cells, with `titlePixels` of room above it.
    static std::vector<QRect> arrange(QSize canvas, QSize cells, std::size_t count,
                                      int titlePixels);
    /// Returns the height of a title in that font.
    static int titlePixels(const QFont& font) { return QFontMetrics(font).height() + 6; }

    /// Paints the panels that `arrange` returned. One that has room above it gets its title.
    /// `paper` is the colour behind them, and `decorate` paints over each in that panel's
    /// coordinates. `titles` replace those of the searches.
    void paint(QPainter& painter, std::span<const QRect> panels, const MazeView& view,
               const MazeDetail& search, const QColor& paper,
               const std::function<void(const MazeDetail&, std::size_t panel)>& decorate,
               const QStringList& titles = {});

private:
    std::vector<MazePainter> m_painters;
};

inline QSize cellsOf(const MazeDetail& maze) {
    return {maze.cells.width, maze.cells.height()};
}

/// Returns one of a maze's searches. Number 0 is its own, and the compared ones follow.
const MazeDetail& searchOf(const MazeDetail& maze, std::size_t number);
/// Names a search by its settings, as in "A*, weight 2".
QString titleOf(const MazeDetail& search);

} // namespace shoal
