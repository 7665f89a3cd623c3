#pragma once

#include <QCoreApplication>
#include <QEvent>

#include <deque>
#include <functional>
#include <mutex>

namespace shoal {

/// Runs calls from any thread on the thread that it lives in, in their order. They pass through a
/// std::mutex, which ThreadSanitizer sees; it does not see the locks of Qt's queued signals.
class Mailbox final : public QObject {
public:
    using QObject::QObject;

    void post(std::function<void()> call) {
        const std::scoped_lock lock(m_mutex);
        m_calls.push_back(std::move(call));
        QCoreApplication::postEvent(this, new QEvent(QEvent::User));
    }

protected:
    void customEvent(QEvent* /*event*/) override {
        std::unique_lock lock(m_mutex);
        const std::function<void()> call = std::move(m_calls.front());
        m_calls.pop_front();
        lock.unlock();
        call();
    }

private:
    std::mutex m_mutex;
    std::deque<std::function<void()>> m_calls;
};

} // namespace shoal
