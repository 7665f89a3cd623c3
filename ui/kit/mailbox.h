#pragma once

#include <QCoreApplication>
#include <QEvent>

#include <deque>
#include <functional>
#include <mutex>

namespace shoal {

/// Runs functions posted from any thread, in order, on the thread that this object lives in. It is
/// used instead of queued signals because ThreadSanitizer sees its std::mutex but not Qt's locks.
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
