#include "panels/number_slider.h"

#include "kit/actions.h"

#include <QMouseEvent>

namespace shoal {

NumberSlider::NumberSlider(Binding binding, double min, double max)
    : QSlider(Qt::Horizontal), m_binding(std::move(binding)) {
    const PropertyKind kind = m_binding.property->shape.kind;
    const bool whole = kind == PropertyKind::Whole || kind == PropertyKind::WholePair;
    m_step = std::max(std::pow(10, std::floor(std::log10((max - min) / 100))), whole ? 1 : 1e-12);
    m_first = std::round(min / m_step);
    setRange(0, int(std::round(max / m_step) - m_first));
    setSingleStep(std::max(1, maximum() / 100));
    setPageStep(std::max(1, maximum() / 10));
    connect(this, &QSlider::valueChanged, this, &NumberSlider::applyPosition);
}

void NumberSlider::refresh() {
    const double number = m_binding.common().value_or(0).number();
    const QSignalBlocker quiet(this);
    setValue(int(std::clamp<double>(std::round(number / m_step) - m_first, 0, maximum())));
}

void NumberSlider::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        commitPendingInput();
        m_binding.document->beginTransaction(m_binding.historyLabel());
        m_held = true;
    }
    QSlider::mousePressEvent(event);
}

void NumberSlider::mouseReleaseEvent(QMouseEvent* event) {
    QSlider::mouseReleaseEvent(event);
    if (event->button() == Qt::LeftButton && std::exchange(m_held, false)) {
        m_binding.document->commitTransaction();
        refresh();
    }
}

void NumberSlider::applyPosition(int position) {
    const Range& range = m_binding.property->range;
    const Value number = std::min(std::max(roundedTo((m_first + position) * m_step, m_step),
                                           range.min + (range.excludesMin ? m_step : 0)),
                                  range.max);
    m_held ? m_binding.document->updateTransaction(
                 m_binding.assigning(std::vector(m_binding.targets.size(), std::optional(number))))
           : m_binding.set(number);
}

} // namespace shoal
