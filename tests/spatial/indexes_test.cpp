#include "spatial/things.h"
#include "support/suite.h"

namespace shoal::test {

class IndexesTest : public QObject {
    Q_OBJECT

private slots:
    void aTreeWaitsOutItsThresholdToSplitAndToMerge() {
        for (const IndexKind kind : {IndexKind::BinaryTree, IndexKind::PowerTree}) {
            Space<2> space({{.index = kind, .leafSize = 4, .refreshThreshold = 3}});
            const auto refreshesUntil = [&](bool split) {
                int refreshes = 0;
                for (; (space.database.outline().size() > 1) != split && refreshes < 10;
                     ++refreshes) {
                    space.database.refresh();
                }
                return refreshes;
            };
            for (const Vector<2> corner :
                 {Vector<2>(0, 0), Vector<2>(9, 9), Vector<2>(0, 9), Vector<2>(9, 0)}) {
                space.add({corner});
            }
            QCOMPARE(refreshesUntil(true), 10);
            space.add({{2, 3}});
            QCOMPARE(refreshesUntil(true), 3);
            QCOMPARE(space.database.outline().size(), kind == IndexKind::BinaryTree ? 3U : 5U);
            for (const int id : {2, 3, 4}) {
                space.database.remove(id);
            }
            QCOMPARE(refreshesUntil(false), 3);
        }
    }

    void theGridUsesTheGivenCellSizeAndACoarserLevelForLargeEntities() {
        Space<2> space({{.index = IndexKind::Grid, .cellSize = 2}});
        space.add({{-0.5, 3}});
        space.add({{0, 0}, Shape<2>::sphere(50)});
        const std::vector<Region<2>> cells = space.database.outline();
        QVERIFY(cells[0].bounds == Bounds<2>({{-2, 2}, {0, 4}}));
        QVERIFY(cells[1].depth == 1 && cells[1].bounds.size().x >= 100);
    }

    void autoChoosesTheIndexByCountAndShape() {
        const auto chosen = [](int count, const Shape<2>& shape) {
            Space<2> space;
            for (int i = 0; i < count; ++i) {
                space.add({{i, i % 7}, shape});
            }
            return space.database.indexInUse();
        };
        QCOMPARE(chosen(10, Shape<2>::sphere(1)), IndexKind::Array);
        QCOMPARE(chosen(500, Shape<2>::sphere(1)), IndexKind::Grid);
        QCOMPARE(chosen(500, Shape<2>::box({0.1, 50})), IndexKind::BinaryTree);
    }

    void aSearchForPairsCanBeCancelled() {
        Space<2> space({{.index = IndexKind::Array}});
        space.add({});
        space.add({});
        std::stop_source stop;
        stop.request_stop();
        const Progress progress(stop.get_token());
        QVERIFY_THROWS_EXCEPTION(Cancelled, collisionsOf(space.database, {.progress = &progress}));
    }
};

SHOAL_TEST(IndexesTest)

} // namespace shoal::test

#include "indexes_test.moc"
