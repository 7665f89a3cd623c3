#include "kit/background_job.h"

#include <QFutureWatcher>
#include <QtConcurrentRun>

#include <utility>

namespace shoal {

BackgroundJob::BackgroundJob(std::function<void(const std::stop_token& stop)> work) {
    m_future = QtConcurrent::run(&m_pool, [this, work = std::move(work)]() mutable {
        std::exception_ptr failure;
        try {
            std::exchange(work, {})(m_stop.get_token());
        } catch (...) {
            failure = std::current_exception();
        }
        const std::scoped_lock lock(m_mutex);
        m_failure = std::move(failure);
    });
}

BackgroundJob::~BackgroundJob() {
    requestStop();
    wait();
}

bool BackgroundJob::waitFor(std::chrono::milliseconds timeout) {
    return m_pool.waitForDone(int(timeout.count()));
}

std::exception_ptr BackgroundJob::wait() {
    m_pool.waitForDone();
    const std::scoped_lock lock(m_mutex);
    return m_failure;
}

void BackgroundJob::waitAndRethrow() {
    if (const std::exception_ptr failure = wait()) {
        std::rethrow_exception(failure);
    }
}

void BackgroundJob::detach(const std::shared_ptr<BackgroundJob>& job) {
    auto* watcher = new QFutureWatcher<void>;
    // The connection's copy of `job` is released when the watcher is deleted.
    QObject::connect(watcher, &QFutureWatcherBase::finished, watcher,
                     [watcher, job] { watcher->deleteLater(); });
    watcher->setFuture(job->m_future);
}

} // namespace shoal
