#pragma once

#include "figures/maze_view.h"
#include "objects/maze/maze_detail.h"

#include <QImage>
#include <QPainter>

#include <map>

namespace shoal {

/// Paints a maze and its search. The cells are one image that is updated row by row. More detail is
/// drawn over them as the view zooms in.
class MazePainter {
public:
    /// Cells of at least this size show g, h and f.
    static constexpr double numberPixels = 40;
    /// Cells of at least this size show an arrow to their parent.
    static constexpr double arrowPixels = 16;

    void paint(QPainter& painter, const QRect& area, const MazeView& view,
               const MazeDetail& search);

    /// Returns the rectangle of a start or goal badge. It is centred on its cell, and never too
    /// small to grab.
    static QRectF badgeRect(const MazeView& view, Cell end);

private:
    void updateImage(const CellImage& cells);
    void paintGlyphs(QPainter& painter, const QRect& visible, const MazeView& view,
                     const MazeDetail& search);
    void paintNumbers(QPainter& painter, const QRect& visible, const MazeView& view,
                      const MazeDetail& search) const;
    const QImage& glyphFor(std::uint8_t swatch, Cell toParent);
    void paintGlyph(QPainter& painter, const QRectF& cell, std::uint8_t swatch, Cell step) const;

    CellImage m_cells;
    QImage m_image;
    /// Cached glyphs, by swatch and arrow direction. They are valid for the cell size and the pixel
    /// ratio below.
    std::map<std::tuple<std::uint8_t, int, int>, QImage> m_glyphs;
    double m_glyphPixels = 0;
    double m_glyphRatio = 1;
};

} // namespace shoal
