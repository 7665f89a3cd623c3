#include "objects/maze/maze_detail.h"
#include "objects/maze/maze_look.h"
#include "objects/maze/maze_scene.h"
#include "search/random_grid.h"
#include "support/scenes.h"
#include "support/suite.h"

namespace shoal::test {
namespace {

World classroom(const std::string& keys = {}) {
    return {
        sceneOf("'objects': [{'type': 'maze', 'costs': '10-14', 'start': [1, 2], 'goal': [5, 2], " +
                keys + "'rows': ['.......', '...@...', '...@...', '...@...', '.......']}]"),
        testTypes()};
}

std::vector<CellImage::Row> cellsOf(const World& world) {
    std::vector<CellImage::Row> rows;
    const auto frame = world.describe();
    for (const auto& row : frame->pictures[0].cellImages[0].rows) {
        rows.push_back(*row);
    }
    return rows;
}

double luminance(Color color) {
    return 0.2126 * color.red + 0.7152 * color.green + 0.0722 * color.blue;
}

} // namespace

class MazeTest : public QObject {
    Q_OBJECT

private slots:
    void theFirstExpansionGivesTheNumbersOfAClassroom() {
        World world = classroom();
        world.step();
        const auto frame = world.describe();
        const auto& search = dynamic_cast<const MazeDetail&>(*frame->pictures[0].detail);
        QCOMPARE(search.frontier, 8);
        QCOMPARE(search.visitOf({2, 2}).g, 10);
        QCOMPARE(search.visitOf({2, 1}).g, 14);
        QCOMPARE(estimate(search.inputs.settings, {2, 1}, {5, 2}), 34);
        QVERIFY(search.visitOf({2, 1}).toParentX == -1 && search.visitOf({2, 1}).toParentY == 1);
    }

    void itExpandsAtItsPaceAndStopsAtTheAnswer() {
        World world = classroom("'expansions_per_frame': 3, ");
        stepTo(world, 2);
        QCOMPARE(metricOf(world, "maze", "expanded"), 6.0);
        QVERIFY(!metricOf(world, "maze", "length") && world.activity() == Activity::Searching);
        stepTo(world, 50);
        QCOMPARE(metricOf(world, "maze", "length"), 14.0 + 10 + 10 + 10 + 10 + 14);
        QCOMPARE(world.activity(), Activity::Answered);
    }

    void aLiveMazeAnswersEveryEditAtOnce() {
        World world = classroom("'live': true, ");
        QCOMPARE(metricOf(world, "maze", "length"), 68.0);
        world.apply({Event::Kind::Paint, "maze", "rows", json("[[3, 2, '.']]")});
        QCOMPARE(metricOf(world, "maze", "length"), 40.0);
    }

    void aPictureKeptUpRowByRowEqualsOneMadeAfresh() {
        World world(playableMazeScene(randomGrid(30, 24, 0.3, 4)), testTypes());
        while (world.activity() == Activity::Searching) {
            world.step();
            World fresh({}, testTypes());
            fresh.restore(world.state());
            QVERIFY(cellsOf(world) == cellsOf(fresh));
        }
        QVERIFY(world.frame() > 30);
    }

    void framesShareTheRowsThatDidNotChange() {
        World world = classroom();
        const auto before = world.describe();
        world.step();
        const auto after = world.describe();
        QVERIFY(before->pictures[0].cellImages[0].rows[0] ==
                after->pictures[0].cellImages[0].rows[0]);
        QVERIFY(before->pictures[0].cellImages[0].rows[1] !=
                after->pictures[0].cellImages[0].rows[1]);
    }

    void oneHugeStepCanBeCancelled() {
        Scene scene = bareMazeScene(Grid(700, 700));
        scene.objects[0].keys =
            scene.objects[0].keys.with("algorithm", "dijkstra").with("expansions_per_frame", 1e9);
        World world(scene, testTypes());
        std::stop_source stop;
        double reached = 0;
        const Progress progress(stop.get_token(), [&](double share) {
            reached = share;
            stop.request_stop();
        });
        QVERIFY_THROWS_EXCEPTION(Cancelled, world.step(progress));
        QVERIFY(reached > 0 && reached < 0.5);
    }

    void cellsRunAlongXAndZOrDownInAFlatWorld() {
        const std::string maze = "'objects': [{'type': 'maze', 'position': [1, 2, 0], 'cell_size': "
                                 "2, 'wall_height': 3, 'rows': ['...', '...']}]";
        const auto extentOf = [](const std::string& parts) {
            return *World(sceneOf(parts), testTypes()).describe()->pictures[0].extent;
        };
        QVERIFY(extentOf(maze) == Box({1, 2, 0}, {7, 5, 4}));
        QVERIFY(extentOf("'world': {'dimensions': 2}, " + maze) == Box({1, -2, 0}, {7, 2, 0}));
    }

    void aMapIsGivenAPaceOfSomeTenSeconds() {
        for (const int side : {12, 60, 300}) {
            World world(playableMazeScene(randomGrid(side, side, 0.3, 1)), testTypes());
            while (world.activity() == Activity::Searching) {
                world.step();
            }
            QVERIFY(metricOf(world, "maze", "length") > side);
            VERIFY_NEAR(world.time(), 10, 5);
            QCOMPARE(world.state().settings.bounds.size().x, side);
        }
    }

    void theMarksThatFillAreasDifferInLightness() {
        const CellImage::Palette palette = mazePalette(defaultWallColor);
        double darker = luminance(palette[swatchOf(wallTerrain, Mark::None)].color);
        for (const Mark mark : {Mark::Frontier, Mark::Current, Mark::Explored, Mark::None}) {
            const double lighter = luminance(palette[swatchOf(openTerrain, mark)].color);
            QVERIFY(lighter > std::exchange(darker, lighter) + 30);
        }
    }
};

SHOAL_TEST(MazeTest)

} // namespace shoal::test

#include "maze_test.moc"
