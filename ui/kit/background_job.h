#pragma once

#include <QFuture>
#include <QThreadPool>

#include <chrono>
#include <exception>
#include <functional>
#include <memory>
#include <mutex>
#include <stop_token>

namespace shoal {

/// Runs one function through QtConcurrent, starting at once.
///
/// Each job has a thread pool of its own. In the global pool a long sweep could make a short job
/// wait, and a read that hangs would keep the application from quitting.
class BackgroundJob {
public:
    explicit BackgroundJob(std::function<void(const std::stop_token& stop)> work);
    BackgroundJob(const BackgroundJob&) = delete;
    BackgroundJob& operator=(const BackgroundJob&) = delete;
    /// Requests a stop, and waits until the function has returned.
    ~BackgroundJob();

    void requestStop() { m_stop.request_stop(); }
    bool isFinished() const { return m_future.isFinished(); }
    /// Blocks for at most `timeout`. Returns whether the job has finished.
    bool waitFor(std::chrono::milliseconds timeout);
    /// Blocks until the job has finished, and rethrows the exception that ended it, if any.
    void waitAndRethrow();

    /// Keeps the job alive until it has finished, so that the caller need not wait for it.
    static void detach(const std::shared_ptr<BackgroundJob>& job);

private:
    std::exception_ptr wait();

    std::stop_source m_stop;
    /// Guards `m_failure`. It also shows ThreadSanitizer, which cannot see Qt's locks, that the
    /// job's writes happen before the end of `wait`.
    std::mutex m_mutex;
    std::exception_ptr m_failure;
    QThreadPool m_pool;
    QFuture<void> m_future;
};

} // namespace shoal
