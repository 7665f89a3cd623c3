#pragma once

#include "figures/maze_legend.h"
#include "figures/maze_panels.h"

namespace shoal {

struct SlideOptions {
    QSize size{1280, 720};
    /// Whether the slide explains the latest step of the maze's own search.
    bool explains = false;
    /// Whether it is a single picture, and not a frame of a film.
    bool isStill = true;
    /// The range of cells to show. Without one, it is the whole maze.
    std::optional<QRectF> cells;
};

/// Paints a maze's searches on white, for a slide or a film: a panel for each, the table that
/// compares them, the explanation if it is wanted, and a legend of what can be seen.
class MazeSlide {
public:
    explicit MazeSlide(const SlideOptions& options);

    /// Shrinks the slide, so that it has no margin that the maze's shape leaves empty.
    void trimTo(const MazeDetail& maze);
    QSize size() const { return m_options.size; }

    struct Layout {
        std::vector<QRect> panels;
        MazeView view;
        MazeLegend legend;
        QRect legendArea;
        /// These two are empty where the slide has no such part.
        QRect table;
        QRect explanation;
    };
    Layout layoutOf(const MazeDetail& maze) const;

    void paint(QPainter& painter, const Frame& frame, const MazeDetail& maze);

private:
    Layout layoutWith(const MazeLegend& legend, const MazeDetail& maze) const;
    QRectF shownCells(const MazeDetail& maze) const;

    SlideOptions m_options;
    QFont m_font;
    int m_margin;
    MazePanels m_panels;
};

} // namespace shoal
