#include "core/random.h"
#include "search/far_apart.h"
#include "search/grid_drawing.h"
#include "search/random_grid.h"
#include "search/search.h"
#include "support/suite.h"

namespace shoal::test {
namespace {

std::ptrdiff_t wallsIn(const Grid& grid) {
    return std::ranges::count(grid.cells(), wallTerrain);
}

} // namespace

class GridDrawingTest : public QObject {
    Q_OBJECT

private slots:
    void noMoveSlipsThroughALine() {
        Random random(1);
        for (int i = 0; i < 50; ++i) {
            Grid grid(30, 20);
            const Cell from{1 + random.below(28), 0};
            const Cell to{1 + random.below(28), 19};
            drawLine(grid, i % 2 ? from : to, i % 2 ? to : from, {});
            QCOMPARE(wallsIn(grid), std::abs(to.x - from.x) + 20);
            Search search(grid, {.diagonal = Diagonal::Always});
            search.start({0, 10}, {29, 10});
            QCOMPARE(search.solve(), SearchStatus::NoPath);
        }
    }

    void aWideBrushIsCutOffAtTheEdge() {
        Grid grid(10, 10);
        drawLine(grid, {-20, 0}, {4, 0}, {wallTerrain, 3});
        QCOMPARE(wallsIn(grid), 6 * 2);
    }

    void aFillStopsAtOtherTerrain() {
        Grid grid(7, 3);
        drawRectangle(grid, {3, 5}, {3, -1}, 4);
        floodFill(grid, {0, 0}, wallTerrain);
        QCOMPARE(wallsIn(grid), 9);
        QVERIFY(grid.isOpen({4, 0}));
    }

    void resizingKeepsWhatFits() {
        const Grid grid = randomGrid(9, 7, 0.5, 1);
        QVERIFY(resized(resized(grid, 12, 8), 9, 7) == grid);
        QCOMPARE(wallsIn(resized(grid, 12, 8)), wallsIn(grid));
    }

    void aRandomGridFollowsItsDensityAndSeed() {
        VERIFY_NEAR(double(wallsIn(randomGrid(200, 200, 0.3, 7))) / 40'000, 0.3, 0.01);
        QVERIFY(randomGrid(20, 20, 0.3, 7) == randomGrid(20, 20, 0.3, 7));
        QVERIFY(randomGrid(20, 20, 0.3, 7) != randomGrid(20, 20, 0.3, 8));
    }

    void farApartCellsSpanTheLargestArea() {
        Grid grid(20, 1);
        grid[{4, 0}] = wallTerrain;
        QVERIFY(farApartCells(grid) == Endpoints({5, 0}, {19, 0}));
        QVERIFY(!farApartCells(Grid(3, 3, wallTerrain)));
    }
};

SHOAL_TEST(GridDrawingTest)

} // namespace shoal::test

#include "grid_drawing_test.moc"
