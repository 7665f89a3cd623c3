#pragma once

#include <QWidget>

namespace shoal {

/// Curves over two axes, with a legend. The wheel zooms, a drag pans, and a double click shows all.
class Plot : public QWidget {
    Q_OBJECT

public:
    struct Curve {
        enum class Style { Line, Faint, Dots };

        /// A curve without a name is left out of the legend.
        QString name;
        QColor color;
        /// A point that is not a number leaves a gap.
        std::vector<QPointF> points;
        Style style = Style::Line;
    };
    struct Axes {
        QString x;
        QString y;
        /// The labels of the x values 0, 1, 2 and so on, if the axis is categorical.
        QStringList xNames;

        bool operator==(const Axes&) const = default;
    };

    Plot();

    /// `now` is marked by a line. `emptyText` is shown if there is no point.
    void present(std::vector<Curve> curves, const Axes& axes, std::optional<double> now,
                 const QString& emptyText);
    const std::vector<Curve>& curves() const { return m_curves; }
    QPointF pixelOf(QPointF point) const;
    /// Asks for a file, and writes the plot as it is shown.
    void exportPicture(const QString& suggestion);
    static QColor colorOf(std::size_t number);

signals:
    void pointChosen(std::size_t curve, std::size_t point);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    QRectF area() const;
    const QRectF& range() const { return m_zoom ? *m_zoom : m_extent; }
    QPointF pointAt(QPointF pixel) const;
    /// Returns the indices of the curve and the point that a click at this pixel would choose.
    std::optional<std::pair<std::size_t, std::size_t>> nearest(QPointF pixel) const;
    void paintAxes(QPainter& painter) const;
    void paintCurve(QPainter& painter, const Curve& curve) const;
    void paintLegend(QPainter& painter) const;

    std::vector<Curve> m_curves;
    Axes m_axes;
    std::optional<double> m_now;
    QString m_emptyText;
    /// The bounding box of all points, with a margin and with y upwards. It is null if there are no
    /// points.
    QRectF m_extent;
    std::optional<QRectF> m_zoom;
    std::optional<QPointF> m_mouse;
    /// Where the button was pressed. It is reset once the mouse has moved far enough for a drag.
    std::optional<QPointF> m_press;
};

} // namespace shoal
