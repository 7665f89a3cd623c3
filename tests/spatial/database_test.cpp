#include "core/random.h"
#include "spatial/things.h"
#include "support/suite.h"

#include <thread>

namespace shoal::test {
namespace {

using Sphere = Shape<3>;

Thing<3> ball(Vector<3> position, double radius, Flags flags = 1, Flags collisionFlags = 1) {
    return {position, Sphere::sphere(radius), flags, collisionFlags};
}

std::vector<int> idsOf(const Results& results) {
    std::vector<int> ids;
    for (const auto& [id, measure] : results) {
        ids.push_back(id);
    }
    return ids;
}

Settings<3> currentIndex() {
    QFETCH_GLOBAL(int, kind);
    return {{.index = IndexKind(kind)}};
}

void addCrowd(Space<3>& space, int count) {
    Random random(1);
    for (int i = 0; i < count; ++i) {
        space.add(ball({random.uniform(0, 30), random.uniform(0, 30), random.uniform(0, 30)}, 0.3));
    }
}

} // namespace

class DatabaseTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() {
        QTest::addColumn<int>("kind");
        for (const IndexKind kind : realIndexKinds) {
            QTest::newRow(std::string(toText(kind)).c_str()) << int(kind);
        }
    }

    void theMeasuresAreThoseOfGeometry() {
        Space<3> space(currentIndex());
        space.add(ball({10, 0, 0}, 2));
        space.add({{5, 3, 0}, Sphere::box({2, 2, 2})});
        space.add({{0, 0, 1}, Sphere::point()});
        const Things<3>& database = space.database;
        QCOMPARE(resultsOf(database, Intersects<3>{{9, 8, 0}, Sphere::sphere(5.5)}),
                 (Results{{1, 0.5}}));
        QCOMPARE(resultsOf(database, Intersects<3>{{7, 1, 0}, Sphere::box({3, 3, 3})}),
                 (Results{{0, 0.5}, {1, 0.5}}));
        QCOMPARE(resultsOf(database, Contains<3>{{0, 0, 0}, Sphere::box({13, 9, 9})}),
                 (Results{{1, 0.5}, {2, 3.5}}));
        QCOMPARE(resultsOf(database, Contains<3>{{10, 0, 0}, Sphere::sphere(3)}),
                 (Results{{0, 1}}));
        QCOMPARE(resultsOf(database, Nearest<3>{{5, 0, 0}}, {.maximum = 2}),
                 (Results{{1, 3}, {0, 5}}));
        QCOMPARE(resultsOf(database, Raytrace<3>{{{16, 0, 0}, {0, 0, 0}}}), (Results{{0, 4}}));

        // A ray of radius 2.5 touches the box's edge at (4, 2) when its centre is 1.5 before it.
        const Results thick = resultsOf(database, Raytrace<3>{{{0, 0, 0}, {16, 0, 0}, 2.5}});
        QCOMPARE(idsOf(thick), (std::vector{2, 1, 0}));
        QVERIFY(thick[0].second == 0 && std::abs(thick[1].second - 2.5) < 1e-12 &&
                std::abs(thick[2].second - 5.5) < 1e-12);
    }

    void eachMatchRuleFilters() {
        Space<3> space(currentIndex());
        for (const Flags flags : {Flags{0}, Flags{1}, Flags{3}, Flags{7}, Flags{1} << 63}) {
            space.add(ball({0, 0, 0}, 1, flags));
        }
        const auto passing = [&](Match match, Flags flags) {
            return idsOf(resultsOf(space.database, Nearest<3>{}, {{match, flags}}));
        };
        QCOMPARE(passing(Match::Any, 3), (std::vector{1, 2, 3}));
        QCOMPARE(passing(Match::All, 3), (std::vector{2, 3}));
        QCOMPARE(passing(Match::Exactly, 3), (std::vector{2}));
        QCOMPARE(passing(Match::None, 3), (std::vector{0, 4}));
        QCOMPARE(passing(Match::NoFilter, 3).size(), 5U);
        QCOMPARE(space.database.forEachFlagged({Match::Any, Flags{1} << 63}, [](int) {}), 1U);
    }

    void collisionsFollowTheFlagsAndMarkTheSecondReport() {
        Space<3> space(currentIndex());
        space.add(ball({0, 0, 0}, 1, 1, 2));
        space.add(ball({1.5, 0, 0}, 1, 2, 1));
        space.add(ball({-1, 0, 0}, 0.25, 4, 1));
        QCOMPARE(collisionsOf(space.database),
                 (Collisions{{0, 1, 0.5, false}, {1, 0, 0.5, true}, {2, 0, 0.25, false}}));
        QCOMPARE(collisionsOf(space.database, {.maximum = 1}).size(), 1U);
        QCOMPARE(collisionsOf(space.database, {{Match::Any, 2}}), (Collisions{{1, 0, 0.5, false}}));
    }

    void aCallbackGetsStartAndEndCallsAndCanStopTheQuery() {
        struct Hooked {
            std::string log;
            void start() { log += "start "; }
            bool operator()(int id, double /*distance*/, std::size_t index) {
                log += concat(id, "@", index, " ");
                return index < 1;
            }
            void end(std::size_t count) { log += concat("end ", count); }
        } hooked;
        Space<3> space(currentIndex());
        for (const double x : {3, 1, 2}) {
            space.add(ball({x, 0, 0}, 0));
        }
        QCOMPARE(space.database.knn({0, 0, 0}, 3, hooked), 2U);
        QCOMPARE(hooked.log, "start 1@0 2@1 end 2");
    }

    void refreshOptionsActSeparatelyAndStaticEntitiesAreNotReread() {
        Space<3> space(currentIndex());
        space.add(ball({0, 0, 0}, 1));
        space.add({.isStatic = true});
        const Handle doomed = space.add({.isInert = true});
        const auto live = space.database.addLiveQuery(Intersects<3>{{9, 0, 0}, Sphere::sphere(1)});
        space.things[0].position.x = space.things[1].position.x = 9;
        space.database.refresh({.dropInert = false, .updateIndex = false});
        QVERIFY(space.database.size() == 3 && resultsOf(space.database, live->query).empty());
        space.database.refresh({.updateLiveQueries = false});
        QCOMPARE(idsOf(resultsOf(space.database, live->query)), std::vector{0});
        QVERIFY(space.database.size() == 2 && live->results().empty());
        space.add({});
        QVERIFY(!space.database.remove(doomed));
        space.database.clear();
        QCOMPARE(space.database.forEach([](int) {}) + collisionsOf(space.database).size(), 0U);
    }

    void aWrappedWorldReachesAcrossItsEdges() {
        Settings<3> settings = currentIndex();
        settings.wrap = {Vector<3>(0), Vector<3>(10)};
        Space<3> space(settings);
        space.add(ball({0.25, 5, 9.5}, 0.5));
        space.add(ball({19.5, 5, 0.5}, 1));
        space.add(ball({3, 5, 5}, 0.1));
        QCOMPARE(collisionsOf(space.database),
                 (Collisions{{0, 1, 0.25, false}, {1, 0, 0.25, true}}));
        QCOMPARE(resultsOf(space.database, Nearest<3>{{0.25, 5, 9.5}}, {.maximum = 2}),
                 (Results{{0, 0}, {1, 1.25}}));
        QCOMPARE(idsOf(resultsOf(space.database, Contains<3>{{0, 5, 0}, Sphere::sphere(2)})),
                 (std::vector{0, 1}));
    }

    void anInvalidEntityIsNamedAndTheOthersAreStillRefreshed() {
        Space<3> space(currentIndex());
        space.add(ball({0, 0, 0}, 1));
        space.add(ball({5, 0, 0}, 1));
        VERIFY_CONTAINS(errorOf([&] { space.add(ball({0, 0, 0}, -1)); }),
                        "entity 2: its size is negative");
        space.things[0].position.y = NAN;
        space.things[1].position.x = 1;
        VERIFY_CONTAINS(errorOf([&] { space.database.refresh(); }),
                        "entity 0: its position is not finite");
        QCOMPARE(collisionsOf(space.database).size(), 2U);
        VERIFY_CONTAINS(errorOf([&] { resultsOf(space.database, Nearest<3>{{INFINITY, 0, 0}}); }),
                        "the query");
    }

    void aThousandAtOnePointAreAllFound() {
        Space<3> space(currentIndex());
        for (int i = 0; i < 1000; ++i) {
            space.add({{1, 2, 3}, Sphere::point()});
        }
        QCOMPARE(space.database.collisions([](int, int) {}), 999'000U);
        QCOMPARE(idsOf(resultsOf(space.database, Nearest<3>{}, {.maximum = 2})),
                 (std::vector{0, 1}));
    }

    void aHugeEntityAndAnOutlierAddFewTests() {
        Space<3> space(currentIndex());
        addCrowd(space, 3000);
        space.add(ball({3e5 + 40, 0, 0}, 3e5));
        space.add(ball({-1e9, 1e9, 0}, 0.3));
        Trace<3> trace;
        QCOMPARE(idsOf(resultsOf(space.database, Intersects<3>{{41, 0, 0}, Sphere::sphere(1)},
                                 {.trace = &trace})),
                 std::vector{3000});
        QCOMPARE(idsOf(resultsOf(space.database, Nearest<3>{{-1e9, 1e9, 5}}, {.maximum = 1})),
                 std::vector{3001});
        collisionsOf(space.database, {.trace = &trace});
        QCOMPARE(trace.tests < 3000 * 3000 / 20, currentIndex().index != IndexKind::Array);
    }

    void aRayAlongCellEdgesMeetsBothSides() {
        Settings<3> settings = currentIndex();
        settings.cellSize = 2;
        Space<3> space(settings);
        for (int i = 0; i < 4096; ++i) {
            space.add({Vector<3>(glm::ivec3(i % 16, i / 16 % 16, i / 256)) + 0.5,
                       Sphere::box(Vector<3>(1))});
        }
        const Results hits = resultsOf(space.database, Raytrace<3>{{{4, 6, -8}, {4, 6, 24}}});
        QCOMPARE(hits.size(), 4U * 16);
        QVERIFY(hits.front().second == 8 && hits.back().second == 23);
    }

    void manyThreadsCanQueryAtOnce() {
        Space<3> space(currentIndex());
        addCrowd(space, 500);
        space.add({.isStatic = true});
        std::vector<std::size_t> totals(4);
        std::vector<std::jthread> threads;
        for (std::size_t& total : totals) {
            threads.emplace_back([&] {
                for (const Thing<3>& thing : space.things) {
                    total +=
                        space.database.intersects(thing.position, Sphere::sphere(3), [](int) {});
                }
                total += collisionsOf(space.database).size();
            });
        }
        threads.clear();
        QVERIFY(totals[0] > 1000 && std::ranges::count(totals, totals[0]) == 4);
    }
};

SHOAL_TEST(DatabaseTest)

} // namespace shoal::test

#include "database_test.moc"
