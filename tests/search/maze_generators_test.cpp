#include "search/grid_drawing.h"
#include "search/maze_generators.h"
#include "support/suite.h"

namespace shoal::test {
namespace {

/// Returns the number of independent loops in a connected maze: its passages beyond those of a
/// tree.
int loopsIn(const Grid& grid) {
    int loops = 1;
    for (std::size_t i = 0; i < grid.cells().size(); ++i) {
        const Cell cell = grid.cellAt(i);
        loops += grid.isOpen(cell)
                     ? int(grid.isOpen(cell + Cell{1, 0})) + int(grid.isOpen(cell + Cell{0, 1})) - 1
                     : 0;
    }
    return loops;
}

} // namespace

class MazeGeneratorsTest : public QObject {
    Q_OBJECT

private slots:
    void allGeneratorsExceptRandomGiveOneConnectedAreaInsideABorder() {
        for (int trial = 0; trial < 700; ++trial) {
            const auto generator = Generator(trial % 7);
            Grid grid = generateMaze(3 + trial % 31, 3 + trial % 23,
                                     {.generator = generator,
                                      .seed = std::uint64_t(trial),
                                      .density = 0.5,
                                      .roomSize = 2 + trial % 9});
            QVERIFY(generator >= Generator::Caves || loopsIn(grid) == 0);
            QVERIFY(std::ranges::max(grid.row(0)) == wallTerrain &&
                    std::ranges::max(turned(grid).row(grid.width() - 1)) == wallTerrain);
            floodFill(
                grid,
                grid.cellAt(std::ranges::find(grid.cells(), openTerrain) - grid.cells().begin()),
                wallTerrain);
            QCOMPARE(std::ranges::count(grid.cells(), openTerrain), 0);
        }
    }

    void settingsWidenPassagesAndMakeLoops() {
        QVERIFY(loopsIn(generateMaze(41, 41, {.loops = 0.2})) > 40);
        QCOMPARE(std::ranges::count(generateMaze(9, 5, {.corridor = 3}).cells(), openTerrain), 21);
        VERIFY_CONTAINS(errorOf([] { generateMaze(9, 4, {.corridor = 3}); }), "at least 5");
    }
};

SHOAL_TEST(MazeGeneratorsTest)

} // namespace shoal::test

#include "maze_generators_test.moc"
