#pragma once

#include <QWidget>

namespace shoal {

/// Bar charts side by side that share their row labels. The shortest bar of each is highlighted as
/// the best.
class BarCharts : public QWidget {
    Q_OBJECT

public:
    struct Bar {
        double value;
        QString text;
    };
    struct Chart {
        QString title;
        /// There is one bar for each row.
        std::vector<Bar> bars;
    };

    void present(QStringList rows, std::vector<Chart> charts);
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int rowPixels() const { return fontMetrics().height() + 10; }
    void paintChart(QPainter& painter, const Chart& chart, const QRect& area) const;

    QStringList m_rows;
    std::vector<Chart> m_charts;
};

} // namespace shoal
