#pragma once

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
    /// `stride` gives the pixels of one move.
    KeyboardPointer(QWidget& view, std::function<double()> stride);

protected:
    bool eventFilter(QObject* view, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    bool wants(const QKeyEvent& key) const;
    void take(const QKeyEvent& key);
    void send(QEvent::Type type, const QInputEvent* cause);

    std::function<double()> m_stride;
    QPointF m_place;
    bool m_held = false;
};

} // namespace shoal
