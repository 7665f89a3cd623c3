#include "core/random.h"
#include "search/overestimates.h"
#include "search/search.h"
#include "support/suite.h"

namespace shoal::test {

class CustomHeuristicTest : public QObject {
    Q_OBJECT

private slots:
    void oneThatNeverOverestimatesGivesAShortestPathEvenIfItIsNotConsistent() {
        Random random(5);
        for (int round = 0; round < 60; ++round) {
            Grid grid(24, 16);
            for (int y = 0; y < grid.height(); ++y) {
                std::ranges::generate(grid.row(y), [&] {
                    return random.chance(0.2) ? wallTerrain : Terrain(1 + random.below(3));
                });
            }
            const Cell goal{23, 15};
            grid.row(0).front() = grid.row(goal.y).back() = openTerrain;
            const auto erratic = [](Cell from, Cell to) {
                return (from.x * 7 + from.y * 13) % 3 == 0
                           ? std::hypot(from.x - to.x, from.y - to.y)
                           : 0;
            };
            for (const Algorithm algorithm : {Algorithm::AStar, Algorithm::Bidirectional}) {
                const SearchSettings settings{.algorithm = algorithm,
                                              .heuristic = Heuristic::Custom,
                                              .custom = {erratic, "erratic"}};
                Search search(grid, settings);
                search.start({0, 0}, goal);
                search.solve();
                VERIFY_NEAR(search.length().value_or(-1),
                            FlowField(grid, goal, {}).distanceAt({0, 0}).value_or(-1), 1e-6);
                QCOMPARE(Overestimates(grid, goal, settings).warning(), "");
            }
        }
    }

    void theCellsWhereItOverestimatesAreFound() {
        const Overestimates found(
            Grid(4, 4), {0, 0},
            {.heuristic = Heuristic::Custom,
             .custom = {[](Cell from, Cell) { return double(from.x + from.y); }, "sum"}});
        QCOMPARE(found.excessAt({3, 0}), 0);
        VERIFY_NEAR(*found.excessAt({3, 2}), 4 - 2 * std::sqrt(2), 1e-5);
        VERIFY_CONTAINS(found.warning(),
                        "at 9 cells, and most at 3,3, where h is 6 and the true cost is 4.243");
    }
};

SHOAL_TEST(CustomHeuristicTest)

} // namespace shoal::test

#include "custom_heuristic_test.moc"
