#pragma once

#include <QWidget>

#include <optional>

namespace shoal {

class SpringMeshModel;

/// Plots one period of the mesh's muscles. Each is a sine wave with a dot on its crest, and
/// dragging the dot sets its phase and amplitude.
class WavePanel : public QWidget {
    Q_OBJECT

public:
    explicit WavePanel(SpringMeshModel& model);

    /// Moves the line that marks the run's position within the period.
    void setTime(double seconds);
    QPointF dotOf(int spring) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    QRectF plot() const;
    /// `beat` is the position in the period, from 0 to 1. `swing` is a fraction of the rest length.
    QPointF pointOf(double beat, double swing) const;
    std::vector<int> muscles() const;

    SpringMeshModel& m_model;
    double m_time = 0;
    /// The swing at the top of the plot. It does not change during a drag.
    double m_fullSwing = 0.5;
    std::optional<int> m_dragged;
};

} // namespace shoal
