#include "figures/maze_legend.h"
#include "figures/shown_costs.h"
#include "objects/maze/maze_look.h"
#include "support/scenes.h"
#include "support/suite.h"

namespace shoal::test {

/// Tests what the maze view and its legend say. Their layout needs fonts, and is tested through the
/// command line.
class MazeFiguresTest : public QObject {
    Q_OBJECT

    const MazeDetail& searchAt(FrameIndex frame, const std::string& keys) {
        World world =
            worldOf("", "{'type': 'maze', 'start': [0, 0], 'goal': [7, 3], " + keys + "}");
        stepTo(world, frame);
        m_frame = world.describe();
        return dynamic_cast<const MazeDetail&>(*m_frame->pictures.at(0).detail);
    }

    const std::string m_rows = "'rows': ['........', '..@@....', '...@....', '........']";
    std::shared_ptr<const Frame> m_frame;

private slots:
    void theDigitsThatAreShownAddUp() {
        const MazeDetail& search = searchAt(30, "'weight': 1.13, " + m_rows);
        for (int index = 0; index < 8 * 4 * 3; ++index) {
            const ShownCosts costs =
                shownCosts(search, search.ranked({index % 8, index / 8 % 4}), index / 32);
            VERIFY_NEAR(costs.g.toDouble() + costs.h.toDouble(), costs.f.toDouble(), 1e-9);
        }
    }

    void aStillsLegendListsOnlyWhatItShows() {
        QCOMPARE(
            MazeLegend(searchAt(0, m_rows), {.explains = true, .isStill = true, .cellPixels = 10})
                .labels(),
            QStringList({"Start", "Goal", "Wall"}));
        const QStringList labels =
            MazeLegend(searchAt(1, m_rows), {.explains = true, .isStill = true, .cellPixels = 60})
                .labels();
        QVERIFY(labels.contains("Added") && labels.contains("Frontier") &&
                !labels.filter("top left").isEmpty());
        QVERIFY(!labels.contains("Improved") && !labels.contains("Path") &&
                !labels.contains("Costly"));
    }

    void exploredSwampIsNearerToSwampThanToExploredGround() {
        const CellImage::Palette palette = mazePalette(defaultWallColor);
        const auto colorOf = [&](Terrain cost, Mark mark) {
            const Color color = palette[swatchOf(cost, mark)].color;
            return Vec3(color.red, color.green, color.blue);
        };
        for (Terrain cost = 3; cost <= dearestTerrain; ++cost) {
            const Vec3 explored = colorOf(cost, Mark::Explored);
            QVERIFY(explored.r > explored.b && explored != colorOf(cost, Mark::None));
            QVERIFY(glm::distance(explored, colorOf(cost, Mark::None)) <
                    glm::distance(explored, colorOf(openTerrain, Mark::Explored)));
        }
    }
};

SHOAL_TEST(MazeFiguresTest)

} // namespace shoal::test

#include "maze_figures_test.moc"
