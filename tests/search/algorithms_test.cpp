#include "core/random.h"
#include "search/clearance.h"
#include "search/grid_drawing.h"
#include "search/random_grid.h"
#include "search/reference_search.h"
#include "support/suite.h"

namespace shoal::test {
namespace {

constexpr std::array allRules{Diagonal::NoCorners, Diagonal::OneCorner, Diagonal::Always,
                              Diagonal::Never};

/// Returns a random grid that is long along one axis, often by nearly a multiple of 64 cells, to
/// test the word boundaries of the JPS bitmaps.
Grid longGrid(Random& random, bool weighted) {
    constexpr std::array lengths{9, 23, 61, 62, 63, 64, 65, 126, 127, 128, 129};
    Grid grid = randomGrid(lengths[random.below(lengths.size())], 2 + random.below(7),
                           random.uniform(0, 0.3), random.bits());
    for (std::size_t i = 0; weighted && i < grid.cells().size(); ++i) {
        grid[grid.cellAt(i)] *= random.chance(0.4) ? 2 + random.below(8) : 1;
    }
    return random.chance(0.5) ? grid : turned(grid);
}

Cell openCellOf(Grid& grid, Random& random) {
    const Cell cell{random.below(grid.width()), random.below(grid.height())};
    grid[cell] = openTerrain;
    return cell;
}

/// Returns whether the line touches a wall, judged by the distances of the wall's corners from the
/// line. `margin` enlarges the walls.
bool meetsWall(const Grid& grid, Cell from, Cell to, double margin) {
    const Cell way = to - from;
    for (int y = std::min(from.y, to.y); y <= std::max(from.y, to.y); ++y) {
        for (int x = std::min(from.x, to.x); x <= std::max(from.x, to.x); ++x) {
            if (!grid.isOpen({x, y}) && std::abs((x - from.x) * way.y - (y - from.y) * way.x) <
                                            (0.5 + margin) * (std::abs(way.x) + std::abs(way.y))) {
                return true;
            }
        }
    }
    return false;
}

} // namespace

class AlgorithmsTest : public QObject {
    Q_OBJECT

private slots:
    void everyAlgorithmFindsALegalPathAndTheOptimalOnesMatchDijkstra() {
        using enum Algorithm;
        Random random(1);
        for (int trial = 0; trial < 240; ++trial) {
            const SearchSettings settings{
                std::array{BreadthFirst, Greedy, Bidirectional, Jps, JpsPlus}[trial % 5],
                allRules[trial % 4], Costs(random.below(2)),
                random.chance(0.6) ? Heuristic::Auto : Heuristic(random.below(6)),
                random.chance(0.8) ? 1 : 3.0};
            Grid grid = longGrid(random, trial % 7 == 0);
            const Cell start = openCellOf(grid, random);
            const std::vector<double> shortest = distancesFrom(grid, settings, start);
            const bool isOptimal =
                settings.algorithm == BreadthFirst
                    ? settings.diagonal == Diagonal::Never && !grid.isWeighted()
                    : settings.algorithm != Greedy && overestimateWarning(settings).empty();
            Search search(grid, settings);
            for (std::size_t goal = 0; goal < shortest.size(); goal += 1 + random.below(5)) {
                search.start(start, grid.cellAt(goal));
                QCOMPARE(search.solve() == SearchStatus::Found, shortest[goal] != infinity);
                const std::vector<Cell> path = search.path();
                QVERIFY(path.empty() ||
                        (path.front() == start && path.back() == grid.cellAt(goal)));
                double walked = 0;
                for (std::size_t i = 1; i < path.size(); ++i) {
                    walked += moveCost(grid, settings, path[i - 1], path[i]);
                }
                VERIFY_NEAR(search.length().value_or(0), walked, 1e-9);
                QVERIFY(path.empty() || !isOptimal || walked < shortest[goal] + 1e-9);
            }
        }
    }

    void linesAtAnyAngleCrossNoWallAndSmoothedOnesTouchNone() {
        Random random(2);
        double saved = 0;
        for (int trial = 0; trial < 200; ++trial) {
            const bool smooth = trial % 2 == 0;
            const SearchSettings settings{.algorithm = smooth ? Algorithm::AStar : Algorithm::Theta,
                                          .diagonal = allRules[trial / 2 % 4],
                                          .smooth = smooth};
            Grid grid = randomGrid(25, 20, 0.2, trial);
            const Cell start = openCellOf(grid, random);
            const Cell goal = openCellOf(grid, random);
            const double shortest = distancesFrom(grid, settings, start)[grid.indexOf(goal)];
            Search search(grid, settings);
            search.start(start, goal);
            QCOMPARE(search.solve() == SearchStatus::Found, shortest != infinity);
            const std::vector<Cell> path = search.path();
            double walked = 0;
            for (std::size_t i = 1; i < path.size(); ++i) {
                const bool isStep = moveCost(grid, settings, path[i - 1], path[i]) != infinity;
                const bool mayTouch = !smooth && (settings.diagonal == Diagonal::OneCorner ||
                                                  settings.diagonal == Diagonal::Always);
                QVERIFY(isStep || !meetsWall(grid, path[i - 1], path[i], mayTouch ? -1e-6 : 1e-6));
                walked += std::hypot(path[i].x - path[i - 1].x, path[i].y - path[i - 1].y);
            }
            VERIFY_NEAR(search.length().value_or(0), walked, 1e-9);
            QVERIFY(!smooth || walked < shortest + 1e-9);
            saved += path.empty() ? 0 : shortest - walked;
        }
        QVERIFY(saved > 100);
    }

    void explainingAStepChangesNothingAndTheBestFrontierCellIsExpandedNext() {
        for (int number = 0; number <= int(Algorithm::Theta); ++number) {
            Grid grid = randomGrid(30, 20, 0.2, 3);
            grid[{1, 1}] = grid[{28, 18}] = openTerrain;
            Search stepped(grid, {Algorithm(number)});
            Search solved(grid, {Algorithm(number)});
            stepped.start({1, 1}, {28, 18});
            solved.start({1, 1}, {28, 18});
            while (stepped.status() == SearchStatus::Searching) {
                const Cell next = stepped.frontier(4).at(0).cell;
                const std::int64_t waiting = stepped.frontierSize();
                const SearchStep step = stepped.explainStep().value();
                QCOMPARE(step.taken.cell, next);
                QCOMPARE(stepped.frontierSize(),
                         waiting - 1 +
                             std::ranges::count(step.offers, SearchStep::Outcome::Added,
                                                &SearchStep::Offer::outcome));
            }
            QCOMPARE(solved.solve(), SearchStatus::Found);
            QVERIFY(solved.path() == stepped.path() && solved.expanded() == stepped.expanded() &&
                    solved.peakFrontier() == stepped.peakFrontier());
        }
    }

    void algorithmsThatCannotHonourTerrainCostsWarn() {
        for (const Algorithm algorithm :
             {Algorithm::Jps, Algorithm::JpsPlus, Algorithm::Theta, Algorithm::BreadthFirst}) {
            VERIFY_CONTAINS(std::string(searchWarnings({algorithm}, true).at(0)), "terrain costs");
            QVERIFY(searchWarnings({algorithm}, false).empty());
        }
    }

    void anAgentStandsWhereAllOfItsSquareIsOpen() {
        const Grid grid = randomGrid(30, 20, 0.04, 4);
        const std::vector<std::uint8_t> clearance = clearanceOf(grid);
        for (int size = 1; size < 9; ++size) {
            const Search search(grid, {.agentSize = size});
            for (std::size_t i = 0; i < clearance.size(); ++i) {
                bool fits = true;
                for (int k = 0; k < size * size; ++k) {
                    fits = fits && grid.isOpen(Brush{.size = size}.topLeft(grid.cellAt(i)) +
                                               Cell{k % size, k / size});
                }
                QVERIFY(search.fits(grid.cellAt(i)) == fits && (clearance[i] >= size) == fits);
            }
        }
    }

    void ofEquallyNearEndsTheCheapestIsTaken() {
        // The goal's neighbours above and to its right are both open. The second is further from
        // the start, but a wall makes the way to the first longer.
        Grid grid(5, 4);
        for (const Cell wall : {Cell{1, 0}, {1, 1}, {2, 1}, {3, 1}, {2, 2}, {3, 2}}) {
            grid[wall] = wallTerrain;
        }
        for (int algorithm = 0; algorithm <= int(Algorithm::Theta); ++algorithm) {
            Search search(grid, {.algorithm = Algorithm(algorithm), .nearest = true});
            search.start({0, 0}, {3, 1});
            QCOMPARE(search.target(), Cell({4, 1}));
        }
    }

    void anUnreachableGoalIsReplacedByTheNearestReachableCell() {
        Random random(5);
        for (int trial = 0; trial < 100; ++trial) {
            const SearchSettings settings{.algorithm = Algorithm(trial % 8),
                                          .diagonal = allRules[trial / 8 % 4],
                                          .nearest = true};
            Grid grid = randomGrid(15, 12, 0.45, trial);
            const Cell start = openCellOf(grid, random);
            const Cell goal{random.below(15), random.below(12)};
            const auto gap = [&](Cell cell) {
                return std::hypot(cell.x - goal.x, cell.y - goal.y);
            };
            Search search(grid, settings);
            search.start(start, goal);
            QCOMPARE(search.solve(), SearchStatus::Found);
            for (std::size_t i = 0; const double distance : distancesFrom(grid, settings, start)) {
                QVERIFY(gap(grid.cellAt(i++)) >= gap(search.path().back()) || distance == infinity);
            }
        }
    }
};

SHOAL_TEST(AlgorithmsTest)

} // namespace shoal::test

#include "algorithms_test.moc"
