#pragma once

#include "panels/binding.h"

#include <QSlider>

namespace shoal {

/// A slider for a bound number. It moves in steps of a power of ten, and a drag is one undo step.
class NumberSlider : public QSlider {
public:
    NumberSlider(Binding binding, double min, double max);

    /// Shows the binding's current value.
    void refresh();

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

    const Binding& binding() const { return m_binding; }

private:
    void applyPosition(int position);

    Binding m_binding;
    double m_step = 1;
    /// The value at the left end, in multiples of `m_step`.
    double m_first = 0;
    bool m_held = false;
};

} // namespace shoal
