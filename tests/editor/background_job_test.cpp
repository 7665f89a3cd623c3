#include "core/error.h"
#include "kit/background_job.h"
#include "support/suite.h"

#include <QThread>

#include <latch>

namespace shoal::test {

class BackgroundJobTest : public QObject {
    Q_OBJECT

private slots:
    void anExceptionReachesTheCallerWithItsType() {
        BackgroundJob job(
            [](const std::stop_token& /*stop*/) { throw Error({.cause = "it broke"}); });
        VERIFY_CONTAINS(errorOf([&] { job.waitAndRethrow(); }), "it broke");
    }

    void destructionStopsTheJobAndWaitsForIt() {
        bool returned = false;
        {
            const BackgroundJob job([&](const std::stop_token& stop) {
                while (!stop.stop_requested()) {
                    QThread::yieldCurrentThread();
                }
                returned = true;
            });
        }
        QVERIFY(returned);
    }

    void blockedJobsHoldUpNoOtherAndAreFreedOnceTheyEnd() {
        const int count = QThread::idealThreadCount() + 1;
        std::latch gate(1);
        std::vector<std::weak_ptr<BackgroundJob>> blocked;
        for (int i = 0; i < count; ++i) {
            const auto job = std::make_shared<BackgroundJob>(
                [&](const std::stop_token& /*stop*/) { gate.wait(); });
            BackgroundJob::detach(job);
            blocked.push_back(job);
        }
        BackgroundJob quick([](const std::stop_token& /*stop*/) {});
        QVERIFY(quick.waitFor(std::chrono::minutes(1)));
        const auto isFreed = [](const std::weak_ptr<BackgroundJob>& job) { return job.expired(); };
        QVERIFY(std::ranges::none_of(blocked, isFreed));
        gate.count_down();
        QTRY_VERIFY_WITH_TIMEOUT(std::ranges::all_of(blocked, isFreed), 60'000);
    }
};

SHOAL_TEST(BackgroundJobTest)

} // namespace shoal::test

#include "background_job_test.moc"
