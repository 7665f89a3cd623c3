#include "core/random.h"
#include "search/random_grid.h"
#include "search/reference_search.h"
#include "support/suite.h"

namespace shoal::test {
namespace {

Grid someGrid(Random& random, bool weighted) {
    Grid grid = randomGrid(4 + random.below(18), 3 + random.below(12), 0.27, random.bits());
    for (std::size_t i = 0; weighted && i < grid.cells().size(); ++i) {
        grid[grid.cellAt(i)] *= random.chance(0.4) ? 2 + random.below(8) : 1;
    }
    grid[{1, 1}] = openTerrain;
    return grid;
}

std::vector<SearchSettings> everySetting() {
    std::vector<SearchSettings> all;
    for (int diagonal = 0; diagonal < 4; ++diagonal) {
        for (const Costs costs : {Costs::Exact, Costs::TenFourteen}) {
            all.push_back({Algorithm::Dijkstra, Diagonal(diagonal), costs});
            for (int heuristic = 0; heuristic < 6; ++heuristic) {
                all.push_back({Algorithm::AStar, Diagonal(diagonal), costs, Heuristic(heuristic)});
            }
            all.push_back({Algorithm::AStar, Diagonal(diagonal), costs, Heuristic::Auto, 2.5});
        }
    }
    return all;
}

/// Returns the f and h of each cell on the frontier, keyed by the cell's index.
std::map<std::size_t, std::pair<double, double>>
frontierOf(const Search& search, const Grid& grid, const SearchSettings& settings, Cell goal) {
    std::map<std::size_t, std::pair<double, double>> frontier;
    std::vector<Visit> row(grid.width());
    for (int y = 0; y < grid.height(); ++y) {
        search.readRow(y, row);
        for (int x = 0; x < grid.width(); ++x) {
            const double h = estimate(settings, {x, y}, goal);
            if (row[x].state == Visit::State::Frontier) {
                frontier[grid.indexOf({x, y})] = {row[x].g + h, h};
            }
        }
    }
    return frontier;
}

} // namespace

class SearchTest : public QObject {
    Q_OBJECT

private slots:
    void pathsAreLegalAndShortestUnlessFlagged() {
        Random random(1);
        int longer = 0;
        for (const SearchSettings& settings : everySetting()) {
            for (const bool weighted : {false, false, true}) {
                const Grid grid = someGrid(random, weighted);
                const std::vector<double> shortest = distancesFrom(grid, settings, {1, 1});
                Search search(grid, settings);
                for (std::size_t goal = 0; goal < shortest.size(); ++goal) {
                    search.start({1, 1}, grid.cellAt(goal));
                    QCOMPARE(search.solve() == SearchStatus::Found, shortest[goal] != infinity);
                    const std::vector<Cell> path = search.path();
                    if (path.empty()) {
                        continue;
                    }
                    QVERIFY(path.front() == Cell({1, 1}) && path.back() == grid.cellAt(goal));
                    double walked = 0;
                    for (std::size_t i = 1; i < path.size(); ++i) {
                        walked += moveCost(grid, settings, path[i - 1], path[i]);
                    }
                    VERIFY_NEAR(*search.length(), walked, 1e-9);
                    if (overestimateWarning(settings).empty()) {
                        VERIFY_NEAR(walked, shortest[goal], 1e-9);
                    }
                    QVERIFY(walked <= shortest[goal] * std::max(settings.weight, 1.5) + 1e-9);
                    longer += walked > shortest[goal] + 1e-9 ? 1 : 0;
                }
            }
        }
        QVERIFY2(longer > 0, "the flagged settings never gave a longer path");
    }

    void eachStepTakesTheLowestFAndThenTheLowestH() {
        Random random(2);
        for (const SearchSettings& settings : everySetting()) {
            const Grid grid = someGrid(random, random.chance(0.3));
            const Cell goal{grid.width() - 2, grid.height() - 1};
            Search search(grid, settings);
            for (search.start({1, 1}, goal); search.status() == SearchStatus::Searching;) {
                const auto frontier = frontierOf(search, grid, settings, goal);
                QCOMPARE(std::ssize(frontier), search.frontierSize());
                search.advance(1);
                const auto [f, h] = frontier.at(grid.indexOf(*search.current()));
                for (const auto& [index, other] : frontier) {
                    QVERIFY(f <= other.first + 1e-4);
                    // Only with integer costs can a tie be detected exactly.
                    QVERIFY(settings.costs == Costs::Exact || f < other.first || h <= other.second);
                }
            }
        }
    }

    void steppingAndSolvingGiveTheSamePath() {
        Random random(3);
        for (const SearchSettings& settings : everySetting()) {
            const Grid grid = someGrid(random, random.chance(0.5));
            Search stepped(grid, settings);
            Search solved(grid, settings);
            stepped.start({1, 1}, {grid.width() - 1, 2});
            solved.start({1, 1}, {grid.width() - 1, 2});
            while (stepped.advance(1 + random.below(3)) == SearchStatus::Searching) {
            }
            QCOMPARE(solved.solve(), stepped.status());
            QCOMPARE(solved.expanded(), stepped.expanded());
            QVERIFY(solved.path() == stepped.path());
        }
    }

    void openGroundExpandsOnlyThePath() {
        Search search(Grid(300, 200), {});
        search.start({0, 0}, {299, 120});
        search.solve();
        QCOMPARE(search.expanded(), 300);
        VERIFY_NEAR(*search.length(), 179 + 120 * std::numbers::sqrt2, 1e-12);
    }

    void theLaneQueueKeepsItsOrderWhenItGrows() {
        const Grid grid = randomGrid(150, 150, 0.1, 5);
        const SearchSettings settings{Algorithm::Dijkstra};
        Search search(grid, settings);
        search.start({75, 75}, {148, 149});
        QCOMPARE(search.solve(), SearchStatus::Found);
        VERIFY_NEAR(*search.length(),
                    distancesFrom(grid, settings, {75, 75})[grid.indexOf({148, 149})], 1e-9);
    }

    void resultsStayCorrectWhenTheQueryStampWrapsAround() {
        Search search(Grid(6, 1), {});
        for (int query = 0; query < 5000; ++query) {
            search.start({0, 0}, {query % 6, 0});
            search.solve();
            QCOMPARE(search.length(), double(query % 6));
        }
    }

    void theLargestCoordinatesFit() {
        Search search(Grid(8192, 2), {});
        search.start({8191, 1}, {0, 0});
        search.solve();
        VERIFY_NEAR(*search.length(), 8190 + std::numbers::sqrt2, 1e-9);
        VERIFY_CONTAINS(errorOf([] { return Grid(8193, 1); }), "8192");
    }

    void anEndInAWallOrOutsideHasNoPath() {
        Grid grid(3, 1);
        grid[{2, 0}] = wallTerrain;
        Search search(grid, {});
        for (const Cell goal : {Cell{2, 0}, Cell{3, 0}, Cell{0, -1}}) {
            search.start({0, 0}, goal);
            QCOMPARE(search.solve(), SearchStatus::NoPath);
            QCOMPARE(search.expanded(), 0);
        }
    }

    void exactlyTheHeuristicsThatOverestimateAreFlagged() {
        const Grid open(40, 40);
        for (const SearchSettings& settings : everySetting()) {
            const std::vector<double> truth = distancesFrom(open, settings, {0, 0});
            bool overestimates = false;
            for (std::size_t i = 0; i < truth.size(); ++i) {
                overestimates =
                    overestimates || estimate(settings, open.cellAt(i), {0, 0}) > truth[i] + 1e-6;
            }
            QCOMPARE(!overestimateWarning(settings).empty(), overestimates);
        }
    }
};

SHOAL_TEST(SearchTest)

} // namespace shoal::test

#include "search_test.moc"
