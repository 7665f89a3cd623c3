#include "indexes/bar_charts.h"

#include <QPainter>

namespace shoal {
namespace {

constexpr int gapPixels = 16;
/// A bar more than this many times the median is drawn broken, so that the others can be told
/// apart.
constexpr double longestOverMedian = 4;

} // namespace

void BarCharts::present(QStringList rows, std::vector<Chart> charts) {
    m_rows = std::move(rows);
    m_charts = std::move(charts);
    updateGeometry();
    update();
}

QSize BarCharts::minimumSizeHint() const {
    return {fontMetrics().averageCharWidth() * 140, int(m_rows.size() + 1) * rowPixels()};
}

void BarCharts::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    int left = 0;
    for (int row = 0; row < m_rows.size(); ++row) {
        painter.drawText(QRect(0, (row + 1) * rowPixels(), width(), rowPixels()), Qt::AlignVCenter,
                         m_rows[row]);
        left = std::max(left, fontMetrics().horizontalAdvance(m_rows[row]) + gapPixels);
    }
    for (int i = 0; i < std::ssize(m_charts); ++i) {
        const int each = (width() - left) / int(m_charts.size());
        paintChart(painter, m_charts[i], QRect(left + i * each, 0, each - gapPixels, height()));
    }
}

void BarCharts::paintChart(QPainter& painter, const Chart& chart, const QRect& area) const {
    QFont bold = font();
    bold.setBold(true);
    painter.setFont(bold);
    painter.drawText(QRect(area.left(), 0, area.width(), rowPixels()), Qt::AlignVCenter,
                     chart.title);
    painter.setFont(font());

    std::vector<double> values;
    int textPixels = 0;
    for (const Bar& bar : chart.bars) {
        values.push_back(bar.value);
        textPixels = std::max(textPixels, fontMetrics().horizontalAdvance(bar.text) + 5);
    }
    std::ranges::sort(values);
    const double scale = std::min(values.back(), longestOverMedian * values[values.size() / 2]);
    for (int row = 0; const Bar& bar : chart.bars) {
        const double share = scale > 0 ? std::min(bar.value / scale, 1.0) : 0;
        const QRect line(area.left(), ++row * rowPixels(), area.width(), rowPixels());
        const QRect shape(line.left(), line.top() + 4,
                          std::max(2, qRound(share * (area.width() - textPixels))),
                          line.height() - 8);
        painter.fillRect(shape, bar.value == values.front() ? QColor(0x00875f) : QColor(0x7fb2dc));
        for (int stripe = 0; bar.value > scale && stripe < 2; ++stripe) {
            painter.fillRect(shape.right() - 8 - 6 * stripe, shape.top(), 3, shape.height(),
                             palette().window());
        }
        painter.drawText(line.adjusted(shape.width() + 5, 0, gapPixels, 0), Qt::AlignVCenter,
                         bar.text);
    }
}

} // namespace shoal
