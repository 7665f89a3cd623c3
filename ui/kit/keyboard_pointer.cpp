#include "kit/keyboard_pointer.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

namespace shoal {

namespace {

constexpr int crossHairRadius = 12;

QPointF directionOfArrow(int key) {
    return {double(key == Qt::Key_Right) - double(key == Qt::Key_Left),
            double(key == Qt::Key_Down) - double(key == Qt::Key_Up)};
}

int notchesOf(int key) {
    return key == Qt::Key_Plus || key == Qt::Key_Equal ? 1 : key == Qt::Key_Minus ? -1 : 0;
}

} // namespace

KeyboardPointer::KeyboardPointer(QWidget& view, std::function<double()> stride)
    : QWidget(&view), m_stride(std::move(stride)) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    resize(2 * crossHairRadius, 2 * crossHairRadius);
    hide();
    view.installEventFilter(this);
}

bool KeyboardPointer::eventFilter(QObject* /*view*/, QEvent* event) {
    const QEvent::Type type = event->type();
    if ((type == QEvent::ShortcutOverride || type == QEvent::KeyPress) &&
        handlesKey(*static_cast<QKeyEvent*>(event))) {
        if (type == QEvent::KeyPress) {
            handleKey(*static_cast<QKeyEvent*>(event));
        }
        event->accept();
        return true;
    }
    const bool mouseTakesOver =
        event->spontaneous() && (type == QEvent::MouseMove || type == QEvent::MouseButtonPress);
    if (type == QEvent::FocusOut || mouseTakesOver) {
        if (m_held) {
            send(QEvent::MouseButtonRelease, nullptr);
        }
        hide();
    }
    return false;
}

bool KeyboardPointer::handlesKey(const QKeyEvent& key) const {
    return (!directionOfArrow(key.key()).isNull() && key.modifiers().testFlag(Qt::ShiftModifier)) ||
           (isVisible() && (key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter)) ||
           notchesOf(key.key()) != 0;
}

void KeyboardPointer::handleKey(const QKeyEvent& key) {
    QWidget* view = parentWidget();
    if (!isVisible()) {
        // It starts slightly off the centre, which may be the corner between four cells of a maze.
        m_position = QRectF(view->rect()).center() + QPointF(1, 1) * m_stride() / 4;
    }
    if (const int notches = notchesOf(key.key()); notches != 0) {
        QWheelEvent wheel(m_position, view->mapToGlobal(m_position), {}, {0, 120 * notches}, {}, {},
                          Qt::NoScrollPhase, false);
        QApplication::sendEvent(view, &wheel);
    } else if (const QPointF direction = directionOfArrow(key.key()); !direction.isNull()) {
        m_position += direction * (key.modifiers().testFlag(Qt::ControlModifier) ? 1 : m_stride());
        m_position = {std::clamp<double>(m_position.x(), 0, view->width()),
                      std::clamp<double>(m_position.y(), 0, view->height())};
        move(m_position.toPoint() - QPoint(crossHairRadius, crossHairRadius));
        show();
        send(QEvent::MouseMove, &key);
    } else {
        const bool begins = !m_held;
        if (begins) {
            send(QEvent::MouseButtonPress, &key);
        }
        if (!begins || !key.modifiers().testFlag(Qt::ShiftModifier)) {
            send(QEvent::MouseButtonRelease, &key);
        }
    }
}

void KeyboardPointer::send(QEvent::Type type, const QInputEvent* cause) {
    const bool moves = type == QEvent::MouseMove;
    m_held = moves ? m_held : type == QEvent::MouseButtonPress;
    QMouseEvent mouse(type, m_position, parentWidget()->mapToGlobal(m_position),
                      moves ? Qt::NoButton : Qt::LeftButton, m_held ? Qt::LeftButton : Qt::NoButton,
                      {});
    mouse.setTimestamp(cause ? cause->timestamp() : 0);
    QApplication::sendEvent(parentWidget(), &mouse);
    update();
}

void KeyboardPointer::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(crossHairRadius, crossHairRadius);
    for (const QPen& pen : {QPen(Qt::black, 4), QPen(m_held ? QColor(0xffc04d) : Qt::white, 2)}) {
        painter.setPen(pen);
        for (int arm = 0; arm < 4; ++arm) {
            painter.drawLine(5, 0, crossHairRadius - 2, 0);
            painter.rotate(90);
        }
    }
}

} // namespace shoal
