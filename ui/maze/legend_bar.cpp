#include "maze/legend_bar.h"

#include "figures/cell_glyphs.h"

namespace shoal {

LegendBar::LegendBar() {
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void LegendBar::setLegend(const MazeLegend& legend) {
    if (std::exchange(m_legend, legend) != legend) {
        setAccessibleDescription(legend.labels().join(", "));
        updateGeometry();
        update();
    }
}

/// In a presentation's large font, the legend would take a third line from the maze.
QFont LegendBar::legendFont() const {
    constexpr int largestPixels = 15;
    const int pixels = fontInfo().pixelSize();
    return pixels > largestPixels ? fontOf(font(), 0.8 * pixels) : font();
}

void LegendBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setFont(legendFont());
    m_legend.paint(painter, width(), palette());
}

} // namespace shoal
