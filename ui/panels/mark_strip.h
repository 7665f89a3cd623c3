#pragma once

#include "document/runner.h"

#include <QWidget>

namespace shoal {

/// The strip under the frame slider. It shows the loop, and the run's events as marks that can be
/// selected, moved and deleted.
class MarkStrip : public QWidget {
    Q_OBJECT

public:
    MarkStrip(Document& document, Runner& runner);

    double pixelOf(FrameIndex frame) const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    struct Drag {
        double fromPixel;
        /// While one end of the loop is dragged, this is its other end. It is empty while a mark is
        /// dragged.
        std::optional<FrameIndex> loopEnd;
        FrameIndex frames = 0;
    };

    FrameIndex frameAt(double pixel) const;
    std::optional<EventMark> markAt(double pixel) const;
    bool handleKey(int key, bool shifted);
    /// Moves the selected mark to that frame, or deletes it if no frame is given.
    void moveOrDeleteSelected(std::optional<FrameIndex> first);

    Document& m_document;
    Runner& m_runner;
    std::optional<EventMark> m_selected;
    std::optional<Drag> m_drag;
};

} // namespace shoal
