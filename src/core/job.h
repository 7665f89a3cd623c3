#pragma once

#include "core/parallel.h"
#include "core/progress.h"

#include <chrono>
#include <future>
#include <mutex>
#include <thread>

namespace shoal {

/// Runs a function on its own thread. The result must depend only on the function's inputs. The
/// job's parallel loops use as many threads as those of the code that started it. The destructor
/// cancels the work and waits until it has stopped.
template <class Result>
class Job {
public:
    explicit Job(std::function<Result(const Progress&)> work) {
        std::packaged_task<Result(const Progress&)> task(std::move(work));
        m_result = task.get_future();
        m_thread = std::jthread(
            [task = std::move(task), threads = threadCount()](const std::stop_token& stop) mutable {
                withThreads(threads, [&] { task(Progress(stop)); });
            });
    }

    bool finishesWithin(std::chrono::milliseconds time) const {
        return m_result.wait_for(time) == std::future_status::ready;
    }

    /// Waits for the result, and rethrows any exception of the work. Cancelling `progress` stops
    /// only the waiting, not the job.
    const Result& result(const Progress& progress) {
        while (!finishesWithin(std::chrono::milliseconds(5))) {
            progress.checkCancelled();
        }
        std::call_once(m_joined, [this] { m_thread.join(); });
        return m_result.get();
    }

private:
    std::shared_future<Result> m_result;
    std::once_flag m_joined;
    std::jthread m_thread;
};

} // namespace shoal
