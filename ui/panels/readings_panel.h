#pragma once

#include "sim/frame.h"

#include <QFormLayout>
#include <QWidget>

namespace shoal {

/// Shows an object's measured values at the current frame. It hides itself when there are none.
class ReadingsPanel : public QWidget {
    Q_OBJECT

public:
    ReadingsPanel();

    void present(std::span<const Reading> readings);

private:
    QFormLayout* m_form = new QFormLayout(this);
};

} // namespace shoal
