#pragma once

#include <QEvent>
#include <QWidget>

#include <functional>

class QInputEvent;
class QKeyEvent;

namespace shoal {

/// A cross-hair that stands in for the mouse in a view, so that each of its tools works from the
/// keyboard. Shift and an arrow move it, Enter clicks, Shift+Enter holds the button until the next
/// Enter, and + and − turn the wheel.
class KeyboardPointer : public QWidget {
public:
    /// `stride` returns the distance of one move, in pixels.
    KeyboardPointer(QWidget& view, std::function<double()> stride);

protected:
    bool eventFilter(QObject* view, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    bool handlesKey(const QKeyEvent& key) const;
    void handleKey(const QKeyEvent& key);
    void send(QEvent::Type type, const QInputEvent* cause);

    std::function<double()> m_stride;
    QPointF m_position;
    bool m_held = false;
};

} // namespace shoal
