#include "search/far_apart.h"
#include "search/random_grid.h"
#include "search/search.h"
#include "support/suite.h"

namespace shoal::test {

class ListedStepsTest : public QObject {
    Q_OBJECT

    static std::string verdictOn(std::vector<Cell> cells, const Grid& grid = Grid(3, 3),
                                 SearchSettings settings = {.diagonal = Diagonal::Never},
                                 Endpoints ends = {{1, 1}, {2, 2}}) {
        settings.listed.cells = std::make_shared<const std::vector<Cell>>(std::move(cells));
        Search search(grid, settings);
        search.start(ends.start, ends.goal);
        search.solve();
        const std::optional<StepMistake> mistake = search.mistake();
        return mistake ? std::to_string(mistake->step) + ": " + mistake->reason : "right";
    }

private slots:
    void everyTieIsRightAndTheGoalMayBeLeftOut() {
        QCOMPARE(verdictOn({{1, 1}, {2, 1}, {2, 2}}), "right");
        QCOMPARE(verdictOn({{1, 1}, {1, 2}, {2, 1}, {2, 2}}), "right");
        QCOMPARE(verdictOn({{1, 1}, {1, 2}}), "right");
    }

    void theFirstWrongStepHasItsReason() {
        QCOMPARE(verdictOn({{1, 1}, {0, 1}}), "2: took 0,1 with f 4, but 2,1 had 2");
        QCOMPARE(verdictOn({{1, 1}, {2, 2}}), "2: took 2,2, which no legal move had reached");
        QCOMPARE(verdictOn({{1, 1}, {1, 1}}), "2: took 1,1, which had been expanded already");
        QCOMPARE(verdictOn({{2, 1}}), "1: took 2,1, but a search begins with its start, 1,1");
        QCOMPARE(verdictOn({{1, 1}}), "2: the list ends, but 2,1 was still to be taken");
        VERIFY_CONTAINS(verdictOn({{1, 1}, {-4, 9}}), "2: took -4,9, which is outside");
        VERIFY_CONTAINS(verdictOn({{1, 1}, {2, 1}, {2, 2}, {1, 2}}),
                        "4: took 1,2, but the search had ended");
    }

    void theStepsOfEveryAlgorithmAreRightForItself() {
        for (int round = 0; round < 96; ++round) {
            Grid grid = randomGrid(20, 14, 0.2, std::uint64_t(round));
            for (std::size_t index = 0; index < grid.cells().size() && round % 3 == 0; index += 3) {
                grid[grid.cellAt(index)] *= 4;
            }
            const SearchSettings settings{.algorithm = Algorithm(round % 8),
                                          .diagonal = Diagonal(round / 8 % 4),
                                          .costs = Costs(round / 32 % 2),
                                          .heuristic = round % 5 == 0 ? Heuristic::Landmarks
                                                                      : Heuristic::Auto,
                                          .weight = round % 7 == 0 ? 1.5 : 1};
            const Endpoints ends = farApartCells(grid).value();
            Search search(grid, settings);
            search.start(ends.start, ends.goal);
            std::vector<Cell> cells;
            while (const std::optional<SearchStep> step = search.explainStep()) {
                cells.push_back(step->taken.cell);
            }
            QCOMPARE(verdictOn(cells, grid, settings, ends), "right");
            cells.back() = cells.front();
            QVERIFY(verdictOn(cells, grid, settings, ends)
                        .starts_with(std::to_string(cells.size()) + ": "));
        }
    }
};

SHOAL_TEST(ListedStepsTest)

} // namespace shoal::test

#include "listed_steps_test.moc"
