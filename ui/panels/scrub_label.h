#pragma once

#include "panels/key_label.h"

namespace shoal {

/// Adds some small steps to a number, and clamps it to the property's range. The step size depends
/// on the property and on the number's magnitude.
double steppedValue(const Property& property, double number, int steps);

/// A label that changes its number when it is dragged sideways. A drag is one undo step.
class ScrubLabel : public KeyLabel {
    Q_OBJECT

public:
    ScrubLabel(const QString& text, Binding binding);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    double m_pressX = 0;
    std::vector<Value> m_startValues;
};

} // namespace shoal
