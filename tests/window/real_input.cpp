#include "window/real_input.h"

#include "window/patience.h"

#include <QAbstractNativeEventFilter>
#include <QDeadlineTimer>
#include <QDropEvent>
#include <QGuiApplication>
#include <QProcess>
#include <QTest>
#include <QTimer>
#include <QWindow>

#include <cstring>
#include <limits>

namespace shoal::test {
namespace {

/// Tells when the application has received an xdotool command's input. Each command ends by moving
/// a hidden window to x = the command's number. X reports that move after the input before it, and
/// through the same queue.
class InputFence final : public QAbstractNativeEventFilter {
public:
    InputFence() : m_id(std::uint32_t(m_window.winId())) {
        qGuiApp->installNativeEventFilter(this);
    }

    /// Starts xdotool without waiting for it.
    void send(const QStringList& arguments) {
        auto* process = new QProcess(qGuiApp);
        QObject::connect(process, &QProcess::finished, process, &QObject::deleteLater);
        m_sent = m_sent % std::numeric_limits<std::int16_t>::max() + 1;
        process->start("xdotool", arguments + QStringList{"windowmove", QString::number(m_id),
                                                          QString::number(m_sent), "0"});
        if (!process->waitForStarted(patienceMilliseconds)) {
            qFatal("The editor's tests need xdotool");
        }
    }

    /// Whether the input of the last command has arrived.
    bool isPassed() const { return m_received == m_sent; }

    bool nativeEventFilter(const QByteArray& /*type*/, void* message,
                           qintptr* /*result*/) override {
        // The start of an xcb_configure_notify_event_t.
        struct {
            std::uint8_t type;
            std::uint32_t event;
            std::uint32_t window;
            std::uint32_t aboveSibling;
            std::int16_t x;
        } event{};
        constexpr std::uint8_t configureNotify = 22;
        std::memcpy(&event, message, sizeof event);
        if (event.type == configureNotify && event.window == m_id) {
            m_received = event.x;
        }
        return false;
    }

private:
    QWindow m_window;
    std::uint32_t m_id;
    int m_sent = 0;
    int m_received = 0;
};

InputFence& fence() {
    // It is never destroyed, because a static's destructor would run after the application's.
    static auto* const instance = new InputFence;
    return *instance;
}

/// Runs the commands one after another, each once the application has received the one before. A
/// timer sends them, so that they go on inside a nested event loop such as a drag's.
void xdotoolInSteps(QList<QStringList> commands) {
    QEventLoop loop;
    QTimer poll;
    QDeadlineTimer deadline(patienceMilliseconds);
    QObject::connect(&poll, &QTimer::timeout, &loop, [&] {
        if (!fence().isPassed()) {
            if (deadline.hasExpired()) {
                qFatal("The input from xdotool does not arrive");
            }
        } else if (commands.isEmpty()) {
            poll.stop();
            loop.quit();
        } else {
            fence().send(commands.takeFirst());
        }
    });
    poll.start(2);
    loop.exec();
    // A layout asks its parent for more room by a posted event, so nested layouts take several
    // rounds.
    constexpr int layoutRounds = 3;
    for (int round = 0; round < layoutRounds; ++round) {
        QGuiApplication::sync();
    }
}

void xdotool(const QString& words) {
    xdotoolInSteps({words.split(' ')});
}

QString moveTo(QPoint point) {
    const QPoint device = point * qGuiApp->devicePixelRatio();
    return QString("mousemove %1 %2").arg(device.x()).arg(device.y());
}

} // namespace

QPoint centerOf(const QWidget* widget) {
    return widget->mapToGlobal(widget->rect().center());
}

void moveMouse(QPoint point) {
    xdotool(moveTo(point));
}

void pressMouse(QPoint point, int button) {
    xdotool(moveTo(point) + QString(" mousedown %1").arg(button));
}

void releaseMouse(int button) {
    xdotool(QString("mouseup %1").arg(button));
}

void click(QPoint point) {
    xdotool(moveTo(point) + " mousedown 1 mouseup 1");
}

void clickHolding(const QString& modifier, QPoint point) {
    xdotool("keydown " + modifier);
    click(point);
    xdotool("keyup " + modifier);
}

void drag(QPoint from, QPoint to, int button) {
    xdotool(QString("%1 mousedown %3 %2 mouseup %3").arg(moveTo(from), moveTo(to)).arg(button));
}

void dragOnAndLetGo(QPoint to) {
    xdotool(moveTo(to) + " mouseup 1");
}

void dragAndDrop(QPoint from, QPoint to) {
    QList<QStringList> steps{(moveTo(from) + " mousedown 1").split(' ')};
    for (const QPoint point :
         {from + QPoint(3, 0), from + QPoint(20, 0), from + QPoint(30, 0), to + QPoint(2, 0), to}) {
        steps << moveTo(point).split(' ');
    }
    xdotoolInSteps(steps << QStringList{"mouseup", "1"});
}

void dropOn(QWidget& window, QPoint point, const QMimeData& data) {
    // Newer versions of Qt deprecate this constructor, and Qt 6.4 has no other.
    QT_WARNING_PUSH
    QT_WARNING_DISABLE_DEPRECATED
    QDragEnterEvent enter(point, Qt::CopyAction, &data, Qt::LeftButton, {});
    QT_WARNING_POP
    QDropEvent drop(point, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(window.windowHandle(), &enter);
    QCoreApplication::sendEvent(window.windowHandle(), &drop);
}

void turnWheel(QPoint point, int notches) {
    xdotool(
        moveTo(point) +
        QString(" click --repeat %1 --delay 5 %2").arg(std::abs(notches)).arg(notches > 0 ? 4 : 5));
}

void keys(const QString& names) {
    for (const QString& name : names.split(' ')) {
        xdotool("key " + name);
    }
}

void type(const QString& text) {
    xdotoolInSteps({{"type", "--delay", "4", "--args", "1", "--", text}});
}

void activate(QWidget* window) {
    QVERIFY(QTest::qWaitForWindowExposed(window, patienceMilliseconds));
    window->activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(window, patienceMilliseconds));
}

} // namespace shoal::test
