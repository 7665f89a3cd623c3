#pragma once

#include "scene/event.h"

#include <QSlider>

namespace shoal {

/// Reaches any frame that has been run, and marks those at which the scene was edited.
class FrameSlider : public QSlider {
    Q_OBJECT

public:
    FrameSlider();

    /// Leaves the handle alone while it is held.
    void present(FrameIndex frame, FrameIndex lastFrame, std::vector<FrameIndex> marks);

signals:
    void frameChosen(shoal::FrameIndex frame);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<FrameIndex> m_marks;
};

} // namespace shoal
