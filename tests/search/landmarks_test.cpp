#include "core/random.h"
#include "search/far_apart.h"
#include "search/maze_generators.h"
#include "search/overestimates.h"
#include "search/random_grid.h"
#include "search/search.h"
#include "support/suite.h"

namespace shoal::test {

class LandmarksTest : public QObject {
    Q_OBJECT

private slots:
    void theyNeverOverestimateAndGiveShortestPaths() {
        Random random(2);
        for (int round = 0; round < 96; ++round) {
            Grid grid = randomGrid(24, 16, 0.25, std::uint64_t(round));
            for (std::size_t index = 0; index < grid.cells().size() && round % 2 == 0; ++index) {
                grid[grid.cellAt(index)] *= Terrain(1 + random.below(9));
            }
            const Cell from{random.below(24), random.below(16)};
            const Cell to{random.below(24), random.below(16)};
            const SearchSettings settings{.algorithm =
                                              std::array{Algorithm::AStar, Algorithm::Bidirectional,
                                                         Algorithm::Jps}[round % 3],
                                          .diagonal = Diagonal(round / 6 % 4),
                                          .costs = Costs(round / 24 % 2),
                                          .heuristic = Heuristic::Landmarks};
            Search search(grid, settings);
            search.start(from, to);
            search.solve();
            VERIFY_NEAR(search.length().value_or(-1),
                        FlowField(grid, to, settings).distanceAt(from).value_or(-1), 1e-6);
            QCOMPARE(Overestimates(grid, to, settings).warning(), "");
        }
    }

    void theySaveMostExpansionsInAMaze() {
        const Grid grid = generateMaze(101, 101, {.corridor = 3, .loops = 0.1});
        const Endpoints ends = farApartCells(grid).value();
        std::vector<std::int64_t> expanded;
        for (const Heuristic heuristic : {Heuristic::Auto, Heuristic::Landmarks}) {
            Search search(grid, {.heuristic = heuristic});
            search.start(ends.start, ends.goal);
            QCOMPARE(search.solve(), SearchStatus::Found);
            expanded.push_back(search.expanded());
        }
        QVERIFY(5 * expanded[1] < expanded[0]);
    }
};

SHOAL_TEST(LandmarksTest)

} // namespace shoal::test

#include "landmarks_test.moc"
