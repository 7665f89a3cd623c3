#include "figures/maze_slide.h"

#include "figures/cell_glyphs.h"
#include "figures/comparison_table.h"
#include "figures/explanation_sheet.h"
#include "figures/maze_agents.h"
#include "figures/maze_rulers.h"
#include "figures/search_marks.h"

namespace shoal {
namespace {

/// The height of the text, as shares of the slide's height and width.
constexpr double fontPerHeight = 1.0 / 42;
constexpr double fontPerWidth = 1.0 / 70;
/// These widths are in heights of the text.
constexpr int explanationEms = 24;
constexpr int tableEms = 44;
constexpr int narrowestPanelEms = 22;

} // namespace

MazeSlide::MazeSlide(const SlideOptions& options)
    : m_options(options),
      m_font(fontOf(QFont(), std::max(6.0, std::min(options.size.height() * fontPerHeight,
                                                    options.size.width() * fontPerWidth)))),
      m_margin(m_font.pixelSize() * 2 / 3) {}

QRectF MazeSlide::shownCells(const MazeDetail& maze) const {
    const QRectF all({0, 0}, cellsOf(maze));
    return m_options.cells && m_options.cells->intersects(all) ? *m_options.cells & all : all;
}

/// The legend depends on the size of the cells, and that on the legend's height. Starting from the
/// largest cells, each round can only drop entries that the cells have become too small for.
MazeSlide::Layout MazeSlide::layoutOf(const MazeDetail& maze) const {
    Layout layout = layoutWith({}, maze);
    double pixels = layout.view.cellPixels;
    for (int round = 0; round < 2; ++round) {
        pixels = std::min(pixels, layout.view.cellPixels);
        layout =
            layoutWith(MazeLegend(maze, {m_options.explains, m_options.isStill, pixels}), maze);
    }
    return layout;
}

MazeSlide::Layout MazeSlide::layoutWith(const MazeLegend& legend, const MazeDetail& maze) const {
    const int em = m_font.pixelSize();
    Layout layout{.legend = legend};
    QSize left = m_options.size;
    if (m_options.explains) {
        left.rwidth() -= std::min(explanationEms * em, left.width() / 2);
        layout.explanation =
            QRect(left.width(), 0, m_options.size.width() - left.width(), left.height()) -
            (QMargins() + m_margin);
    }
    const int width = left.width() - 2 * m_margin;
    const int legendHeight = legend.heightForWidth(width, m_font);
    left.rheight() -= legendHeight + m_margin / 2;
    layout.legendArea = {m_margin, left.height(), width, legendHeight};

    const std::size_t count = 1 + maze.rivals.size();
    const QSize cells = shownCells(maze).toAlignedRect().size();
    const auto arrange = [&](QSize canvas) {
        return MazePanels::arrange(canvas.expandedTo({1, 1}), cells, count,
                                   MazePanels::titlePixels(m_font));
    };
    layout.panels = arrange(left);
    const int tableHeight = comparisonHeight(maze, m_font);
    if (const QRect& last = layout.panels.back();
        count > 1 && last.right() < left.width() * 3 / 4) {
        // The table takes the place that an odd number of panels leaves free.
        layout.table = {last.right() + 2 * m_margin, last.center().y() - tableHeight / 2,
                        last.width() - 4 * m_margin, tableHeight};
    } else if (count > 1) {
        left.rheight() -= tableHeight + m_margin;
        layout.panels = arrange(left);
        const int tableWidth = std::min(width, tableEms * em);
        layout.table = {(left.width() - tableWidth) / 2, left.height(), tableWidth, tableHeight};
        if (const QRect& end = layout.panels.back(); end.right() < left.width() * 3 / 4) {
            layout.panels.back().translate(end.width() / 2, 0);
        }
    }
    layout.view = MazeView::fitting(
        shownCells(maze), areaWithinRulers(layout.panels.front().size(), cellsOf(maze), m_font));
    return layout;
}

void MazeSlide::trimTo(const MazeDetail& maze) {
    const Layout layout = layoutOf(maze);
    const QRect& first = layout.panels.front();
    const QSizeF spare = areaWithinRulers(first.size(), cellsOf(maze), m_font).size() -
                         shownCells(maze).size() * layout.view.cellPixels;
    const auto columns = int(std::ranges::count(layout.panels, first.top(), &QRect::top));
    const int rows = (int(layout.panels.size()) + columns - 1) / columns;
    const int narrowest = narrowestPanelEms * m_font.pixelSize() * (columns == 1 ? 2 : 1);
    m_options.size -=
        QSize(std::max(std::min(int(spare.width()), first.width() - narrowest), 0) * columns,
              m_options.explains ? 0 : std::max(int(spare.height()), 0) * rows);
}

void MazeSlide::paint(QPainter& painter, const Frame& frame, const MazeDetail& maze) {
    const Layout layout = layoutOf(maze);
    const QPalette colors(Qt::white);
    painter.fillRect(QRect({0, 0}, m_options.size), Qt::white);
    painter.setFont(m_font);
    m_panels.paint(painter, layout.panels, layout.view, maze, Qt::white,
                   [&](const MazeDetail& each, std::size_t /*panel*/) {
                       paintAgents(painter, frame, each, layout.view);
                       if (m_options.explains) {
                           paintOutcomes(painter, layout.view, each);
                       }
                   });
    if (!layout.table.isEmpty()) {
        painter.setPen(colors.color(QPalette::WindowText));
        paintComparison(painter, layout.table, maze);
    }
    if (!layout.explanation.isEmpty()) {
        ExplanationSheet(maze, layout.explanation, fontOf(m_font, 1.2 * m_font.pixelSize()))
            .paint(painter, colors);
    }
    painter.save();
    painter.translate(layout.legendArea.topLeft());
    layout.legend.paint(painter, layout.legendArea.width(), colors);
    painter.restore();
}

} // namespace shoal
