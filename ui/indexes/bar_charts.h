#pragma once

#include <QWidget>

namespace shoal {

/// A few bar charts side by side, which share the names of their rows. Shorter is better.
class BarCharts : public QWidget {
    Q_OBJECT

public:
    struct Bar {
        double value;
        QString text;
    };
    struct Chart {
        QString title;
        /// One for each row.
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
