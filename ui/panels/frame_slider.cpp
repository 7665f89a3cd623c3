#include "panels/frame_slider.h"

#include <QPainter>
#include <QStyle>

namespace shoal {
namespace {

int asPosition(FrameIndex frame) {
    return int(std::min<FrameIndex>(frame, std::numeric_limits<int>::max()));
}

} // namespace

FrameSlider::FrameSlider() : QSlider(Qt::Horizontal) {
    setAccessibleName(tr("Frame"));
    setStatusTip(
        tr("Drag to any frame that has been run. Orange marks are edits made during the run."));
    setFocusPolicy(Qt::TabFocus);
    setMinimumHeight(26);
    setRange(0, 0);
    connect(this, &QSlider::valueChanged, this, &FrameSlider::frameChosen);
    connect(this, &QSlider::sliderPressed, this, [this] { emit frameChosen(sliderPosition()); });
}

void FrameSlider::present(FrameIndex frame, FrameIndex lastFrame, std::vector<FrameIndex> marks) {
    if (std::exchange(m_marks, std::move(marks)) != m_marks) {
        update();
    }
    if (!isSliderDown()) {
        const QSignalBlocker quiet(this);
        setMaximum(asPosition(lastFrame));
        setValue(asPosition(frame));
    }
}

void FrameSlider::paintEvent(QPaintEvent* event) {
    QSlider::paintEvent(event);
    const int handle = style()->pixelMetric(QStyle::PM_SliderLength, nullptr, this);
    QPainter painter(this);
    for (const FrameIndex mark : m_marks) {
        const int x =
            QStyle::sliderPositionFromValue(0, maximum(), asPosition(mark), width() - handle);
        painter.fillRect(x + handle / 2 - 1, height() - 5, 2, 5, QColor(0xd55e00));
    }
}

} // namespace shoal
