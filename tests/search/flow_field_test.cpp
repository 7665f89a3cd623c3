#include "core/random.h"
#include "search/flow_field.h"
#include "search/random_grid.h"
#include "search/search.h"
#include "support/suite.h"

namespace shoal::test {

class FlowFieldTest : public QObject {
    Q_OBJECT

private slots:
    void everyCellHasItsShortestPathLengthAndAStepTowardsTheGoal() {
        for (const Diagonal rule :
             {Diagonal::NoCorners, Diagonal::OneCorner, Diagonal::Always, Diagonal::Never}) {
            Grid grid = randomGrid(21, 17, 0.3, int(rule));
            Random random(1);
            for (int i = 0; i < 80; ++i) {
                grid[{random.below(21), random.below(17)}] = Terrain(1 + random.below(9));
            }
            const Cell goal{10, 8};
            grid[goal] = 3;
            const FlowField field(grid, goal, {.diagonal = rule});
            Search search(grid, {.diagonal = rule});
            for (std::size_t i = 0; i < grid.cells().size(); ++i) {
                const Cell cell = grid.cellAt(i);
                search.start(cell, goal);
                search.solve();
                VERIFY_NEAR(field.distanceAt(cell).value_or(-1), search.length().value_or(-1),
                            1e-9);
                if (search.length() > 0) {
                    const Cell step = field.stepAt(cell);
                    const Cell next{cell.x + step.x, cell.y + step.y};
                    VERIFY_NEAR(field.distanceAt(next).value() +
                                    std::hypot(step.x, step.y) * grid[next],
                                search.length().value(), 1e-9);
                }
            }
        }
    }
};

SHOAL_TEST(FlowFieldTest)

} // namespace shoal::test

#include "flow_field_test.moc"
