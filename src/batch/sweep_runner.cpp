#include "batch/sweep_runner.h"

#include "batch/available_memory.h"

#include <QThread>

#include <condition_variable>
#include <mutex>
#include <thread>

namespace shoal {
namespace {

/// A run is assumed to need this many times the memory of its state, because of caches such as
/// collision pairs and search arrays.
constexpr double bytesPerStateByte = 8;

} // namespace

void runSweep(const SweepPlan& plan, std::span<const std::int64_t> runs, int jobs,
              const std::function<void(const SweepRow&)>& receive, const Progress& progress) {
    const double budget = availableBytes();
    std::mutex mutex;
    // A worker holds this from building its World until there is memory to run it, so that at most
    // one World waits in memory.
    std::mutex admission;
    std::condition_variable_any changed;
    std::stop_source stop;
    std::size_t next = 0;
    std::size_t done = 0;
    std::size_t inUse = 0;
    std::exception_ptr failure;

    const auto runOne = [&] {
        std::unique_lock admissionLock(admission);
        if (next == runs.size() || stop.stop_requested()) {
            return false;
        }
        std::size_t taken = 0;
        const auto admit = [&](std::size_t bytes) {
            std::unique_lock lock(mutex);
            changed.wait(lock, stop.get_token(), [&] {
                return inUse == 0 || double(inUse + bytes) * bytesPerStateByte <= budget;
            });
            inUse += taken = bytes;
            admissionLock.unlock();
        };
        const SweepRow row = plan.run(runs[next++], admit, Progress(stop.get_token()));
        const std::scoped_lock lock(mutex);
        inUse -= taken;
        receive(row);
        ++done;
        changed.notify_all();
        return true;
    };
    const auto recordFailure = [&] {
        const std::scoped_lock lock(mutex);
        failure = failure ? failure : std::current_exception();
        stop.request_stop();
    };
    {
        std::vector<std::jthread> workers(
            std::min<std::size_t>(runs.size(), jobs > 0 ? jobs : QThread::idealThreadCount()));
        try {
            for (std::jthread& worker : workers) {
                worker = std::jthread([&] {
                    try {
                        while (runOne()) {
                        }
                    } catch (...) {
                        recordFailure();
                    }
                });
            }
            for (std::unique_lock lock(mutex); done < runs.size() && !failure;) {
                progress.report(double(done) / double(runs.size()));
                changed.wait_for(lock, std::chrono::milliseconds(50));
            }
        } catch (...) {
            recordFailure();
        }
    }
    if (failure) {
        std::rethrow_exception(failure);
    }
}

} // namespace shoal
