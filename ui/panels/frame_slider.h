#pragma once

#include "scene/event.h"

#include <QSlider>

namespace shoal {

/// A slider that seeks to any frame that has been run.
class FrameSlider : public QSlider {
    Q_OBJECT

public:
    FrameSlider();

    /// Updates the range and the position, unless the user is holding the handle.
    void present(FrameIndex frame, FrameIndex lastFrame);

signals:
    void frameChosen(shoal::FrameIndex frame);
};

} // namespace shoal
