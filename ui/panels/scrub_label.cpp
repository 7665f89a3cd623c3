#include "panels/scrub_label.h"

#include "kit/actions.h"

#include <QMouseEvent>

#include <cmath>

namespace shoal {

double steppedValue(const Property& property, double number, int steps) {
    const Range& range = property.range;
    const PropertyKind kind = property.shape.kind;
    if (steps == 0) {
        return number;
    }
    // One step changes the number's second significant digit, or is 0.01 if the range is at most 1.
    const double floor = kind == PropertyKind::Vector || number == 0 ? 1 : 0;
    const double exponent =
        range.max - range.min <= 1 ? -1 : std::floor(std::log10(std::max(std::abs(number), floor)));
    const bool whole = kind == PropertyKind::Whole || kind == PropertyKind::WholePair;
    const double perUnit = whole ? 1 : std::pow(10, 1 - exponent);
    const double lowest = range.excludesMin ? range.min + 1 / perUnit : range.min;
    return std::clamp((std::round(number * perUnit) + steps) / perUnit, std::min(lowest, range.max),
                      range.max);
}

ScrubLabel::ScrubLabel(const QString& text, Binding binding) : KeyLabel(text, std::move(binding)) {
    setCursor(Qt::SizeHorCursor);
}

void ScrubLabel::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        commitPendingInput();
        binding().document->beginTransaction(binding().historyLabel());
        m_pressX = event->globalPosition().x();
        m_startValues = binding().values();
    }
}

void ScrubLabel::mouseMoveEvent(QMouseEvent* event) {
    constexpr double pixelsPerStep = 4;
    if (!event->buttons().testFlag(Qt::LeftButton)) {
        return;
    }
    const int steps = int((event->globalPosition().x() - m_pressX) / pixelsPerStep);
    std::vector<std::optional<Value>> values;
    for (const Value& start : m_startValues) {
        values.emplace_back(steps == 0 ? start
                                       : steppedValue(*binding().property, start.number(), steps));
    }
    binding().document->updateTransaction(binding().assigning(std::move(values)));
}

void ScrubLabel::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        binding().document->commitTransaction();
    }
}

} // namespace shoal
