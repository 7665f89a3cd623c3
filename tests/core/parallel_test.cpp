#include "core/job.h"
#include "core/parallel.h"
#include "core/progress.h"
#include "core/stopwatch.h"
#include "support/suite.h"

#include <atomic>
#include <thread>

namespace shoal::test {

class ParallelTest : public QObject {
    Q_OBJECT

    /// Returns whether a parallel loop has this many iterations running at the same time.
    static bool runAtOnce(int threads) {
        constexpr double timeoutSeconds = 20;
        std::atomic<int> arrived = 0;
        const Stopwatch stopwatch;
        parallelFor(threads, 1, [&](std::size_t /*begin*/, std::size_t /*end*/) {
            for (++arrived; arrived < threads && stopwatch.seconds() < timeoutSeconds;) {
                std::this_thread::yield();
            }
        });
        return stopwatch.seconds() < timeoutSeconds;
    }

private slots:
    void everyItemIsVisitedOnce() {
        std::vector<int> visits(10'000);
        parallelFor(visits.size(), 64, [&](std::size_t begin, std::size_t end) {
            for (std::size_t i = begin; i < end; ++i) {
                ++visits[i];
            }
        });
        QCOMPARE(std::ranges::count(visits, 1), 10'000);
    }

    void moreThreadsThanCoresReallyRun() {
        const int threads = int(std::thread::hardware_concurrency()) + 2;
        withThreads(threads, [&] { QVERIFY(runAtOnce(threads)); });
    }

    void aLimitOnThreadsDoesNotReachOtherThreadsWork() {
        bool otherWorkWasParallel = false;
        withThreads(1, [&] {
            std::jthread([&] {
                withThreads(3, [&] { otherWorkWasParallel = runAtOnce(3); });
            }).join();
            QCOMPARE(threadCount(), 1);
        });
        QVERIFY(otherWorkWasParallel);
    }

    void aJobInheritsTheLimitOnThreads() {
        withThreads(5, [] {
            Job<int> job([](const Progress&) { return threadCount(); });
            QCOMPARE(job.result({}), 5);
        });
    }

    void aCancellationComesOutOfALoop() {
        std::stop_source stop;
        stop.request_stop();
        const Progress progress(stop.get_token());
        QVERIFY_THROWS_EXCEPTION(Cancelled, parallelFor(1000, 1, [&](std::size_t, std::size_t) {
                                     progress.checkCancelled();
                                 }));
    }
};

SHOAL_TEST(ParallelTest)

} // namespace shoal::test

#include "parallel_test.moc"
