#include "springs/wave_panel.h"

#include "springs/spring_mesh_model.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>
#include <numbers>

namespace shoal {
namespace {

constexpr double dotHitPixels = 12;
constexpr double leastAmplitude = 0.01;

double fraction(double number) {
    return number - std::floor(number);
}

} // namespace

WavePanel::WavePanel(SpringMeshModel& model) : m_model(model) {
    setAccessibleName(tr("Muscle waves"));
    setStatusTip(tr("Drag a dot sideways for the muscle's phase, and up for its amplitude."));
    setMinimumSize(160, 120);
    connect(&model, &SpringMeshModel::changed, this, [this] {
        if (!m_dragged) {
            const bool large =
                std::ranges::any_of(m_model.settings().springs, [](const SpringSettings& spring) {
                    return spring.amplitude > 0.5;
                });
            m_fullSwing = large ? 1 : 0.5;
        }
        update();
    });
}

void WavePanel::setTime(double seconds) {
    m_time = seconds;
    update();
}

QRectF WavePanel::plot() const {
    return QRectF(rect()).adjusted(52, 10, -12, -10);
}

QPointF WavePanel::pointOf(double beat, double swing) const {
    const QRectF area = plot();
    return {area.left() + beat * area.width(),
            area.center().y() - swing / m_fullSwing * area.height() / 2};
}

/// sin(360° × beat + phase) is highest at a beat of ¼ − phase / 360°.
QPointF WavePanel::dotOf(int spring) const {
    const SpringSettings& muscle = m_model.settings().springs.at(std::size_t(spring));
    return pointOf(fraction(0.25 - muscle.phase / 360), muscle.amplitude);
}

std::vector<int> WavePanel::muscles() const {
    std::vector<int> indices;
    for (int index = 0; index < std::ssize(m_model.settings().springs); ++index) {
        if (m_model.settings().springs[std::size_t(index)].amplitude > 0) {
            indices.push_back(index);
        }
    }
    return indices;
}

void WavePanel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(rect(), QColor(0x1e232b));
    painter.setPen(QColor(0xaab6c8));
    const std::vector<int> all = muscles();
    if (all.empty()) {
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("Click a spring and press Muscle.\nIts wave then shows here."));
        return;
    }
    for (const double swing : {-m_fullSwing, 0.0, m_fullSwing}) {
        painter.setPen(QColor(170, 182, 200, 70));
        painter.drawLine(pointOf(0, swing), pointOf(1, swing));
        painter.setPen(QColor(0xaab6c8));
        painter.drawText(QRectF(0, pointOf(0, swing).y() - 9, 46, 18),
                         Qt::AlignRight | Qt::AlignVCenter, tr("%1 %").arg(100 * swing));
    }
    const double now = fraction(m_time * m_model.settings().frequency);
    painter.drawLine(pointOf(now, -m_fullSwing), pointOf(now, m_fullSwing));
    for (const int index : all) {
        constexpr int segments = 72;
        const SpringSettings& muscle = m_model.settings().springs[std::size_t(index)];
        QPolygonF wave;
        for (int i = 0; i <= segments; ++i) {
            const double beat = double(i) / segments;
            wave << pointOf(beat, muscle.amplitude *
                                      std::sin(2 * std::numbers::pi * (beat + muscle.phase / 360)));
        }
        const bool chosen = m_model.parts().springs.contains(index);
        painter.setPen(chosen ? QPen(QColor(0xffc04d), 2) : QPen(QColor(86, 180, 233, 120), 1.25));
        painter.drawPolyline(wave);
        painter.setBrush(QColor(chosen ? 0xffc04d : 0x56b4e9));
        painter.drawEllipse(dotOf(index), 5.5, 5.5);
    }
}

void WavePanel::mousePressEvent(QMouseEvent* event) {
    double least = dotHitPixels;
    m_dragged.reset();
    for (const int index : muscles()) {
        // Among overlapping dots, a selected one is preferred.
        const double distance = QLineF(dotOf(index), event->position()).length() -
                                (m_model.parts().springs.contains(index) ? 1 : 0);
        if (distance < least) {
            least = distance;
            m_dragged = index;
        }
    }
    if (m_dragged) {
        m_model.select({{}, {*m_dragged}});
        m_model.document().beginTransaction(tr("Tune Muscle"));
    }
}

void WavePanel::mouseMoveEvent(QMouseEvent* event) {
    if (!m_dragged || !m_model.mesh()) {
        return;
    }
    const QRectF area = plot();
    const double beat =
        std::clamp((event->position().x() - area.left()) / area.width(), 0.0, 0.997);
    const double swing =
        (area.center().y() - event->position().y()) / (area.height() / 2) * m_fullSwing;
    m_model.document().updateTransaction([&](Scene& scene) {
        SpringMeshEditor editor(scene, m_model.document().schema(), *m_model.mesh());
        editor.set("springs", {*m_dragged}, "amplitude",
                   std::clamp(roundedTo(swing, leastAmplitude), leastAmplitude, m_fullSwing));
        editor.set("springs", {*m_dragged}, "phase", std::round(360 * fraction(0.25 - beat)));
    });
}

void WavePanel::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (std::exchange(m_dragged, std::nullopt)) {
        m_model.document().commitTransaction();
    }
}

} // namespace shoal
