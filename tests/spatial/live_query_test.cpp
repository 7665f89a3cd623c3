#include "spatial/things.h"
#include "support/suite.h"

namespace shoal::test {
namespace {

/// A fixture with three points on the x axis, and a live query that logs its callbacks.
struct LoggedLiveQuery : Space<2> {
    explicit LoggedLiveQuery(const Query<2>& query, std::size_t maximum = unlimited)
        : live(database.addLiveQuery(query, {}, maximum)) {
        for (const double x : {1, 2, 9}) {
            add({{x, 0}, Shape<2>::sphere(0.25)});
        }
        live->onEnter = [this](int id, double /*measure*/) { log += concat("+", id); };
        live->onLeave = [this](int id) { log += concat("-", id); };
    }

    std::string refresh() {
        database.refresh();
        return std::exchange(log, {});
    }

    std::shared_ptr<Things<2>::Live> live;
    std::string log;
};

const Intersects<2> disc{{0, 0}, Shape<2>::sphere(3)};

} // namespace

class LiveQueryTest : public QObject {
    Q_OBJECT

private slots:
    void allFourKindsTellWhatEntersAndLeaves() {
        for (const Query<2>& query :
             std::vector<Query<2>>{disc, Contains<2>{{0, 0}, Shape<2>::box({6, 6})},
                                   Raytrace<2>{{{0, 0}, {3, 0}}}, Nearest<2>{{0, 0}}}) {
            LoggedLiveQuery watch(query, 2);
            QCOMPARE(watch.refresh(), "+0+1");
            QCOMPARE(watch.refresh(), "");
            std::swap(watch.things[0].position, watch.things[2].position);
            watch.things[1].position.x = 2.5;
            QCOMPARE(watch.refresh(), "-0+2");
            Results kept;
            for (const auto& result : watch.live->results()) {
                kept.emplace_back(result.entity, result.measure);
            }
            QCOMPARE(kept, resultsOf(watch.database, query, {.maximum = 2}));
        }
    }

    void aRemovedEntityLeavesAtOnceAndItsSlotStartsAfresh() {
        LoggedLiveQuery watch(disc);
        watch.refresh();
        watch.database.remove(0);
        QCOMPARE(watch.log, "-0");
        QCOMPARE(watch.live->results().size(), 1U);
        watch.add({});
        QCOMPARE(watch.refresh(), "-0+3");
    }

    void aLiveQueryFollowsUnlessItIsFixedOrPaused() {
        LoggedLiveQuery watch(disc);
        watch.live->follow = [](Query<2>& query) { std::get<Intersects<2>>(query).center.x += 9; };
        watch.live->fixed = true;
        QCOMPARE(watch.refresh(), "+0+1");
        watch.live->fixed = false;
        watch.live->paused = true;
        QCOMPARE(watch.refresh(), "");
        QCOMPARE(watch.live->results().size(), 2U);
        watch.live->paused = false;
        QCOMPARE(watch.refresh(), "-0-1+2");
    }

    void aLiveQueryCanRemoveOrPauseItselfInItsCallback() {
        for (const bool removes : {true, false}) {
            LoggedLiveQuery watch(disc);
            watch.live->onEnter = [&](int id, double /*measure*/) {
                watch.log += concat("+", id);
                watch.live->paused = true;
                if (removes) {
                    watch.live->remove();
                    watch.database.addLiveQuery(disc);
                }
            };
            QCOMPARE(watch.refresh(), removes ? "+0" : "+0+1");
            watch.things[2].position.x = 0;
            QCOMPARE(watch.refresh(), "");
        }
    }

    void anEntityRemovedInACallbackNeverEnters() {
        LoggedLiveQuery watch(disc);
        watch.live->onEnter = [&](int id, double /*measure*/) {
            watch.log += concat("+", id);
            watch.database.remove(1);
            watch.database.remove(0);
        };
        QCOMPARE(watch.refresh(), "+0-0");
        QVERIFY(watch.live->results().empty());
    }
};

SHOAL_TEST(LiveQueryTest)

} // namespace shoal::test

#include "live_query_test.moc"
