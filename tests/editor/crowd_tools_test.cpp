#include "document/insertion_point.h"
#include "editor/tool_fixture.h"
#include "support/suite.h"

namespace shoal::test {

class CrowdToolsTest : public ToolFixture {
    Q_OBJECT

    static constexpr auto platformAndCrowd =
        "'objects': [{'type': 'obstacle', 'position': [4, 1, 0], 'size': [6, 2, 6]},"
        "{'type': 'crowd', 'count': 5, 'goal': [-5, 0, 5], 'region': {'min': [-8, 0, -2], 'max': "
        "[-4, 2, 2]}}]";

private slots:
    void aClickPutsTheGoalOnTheFloorUnderIt() {
        open(platformAndCrowd, "goal");
        click(at({4, 2, 1}));
        QVERIFY(nearlyEqual(toVector(keysOf("crowd")["goal"]), {4, 2, 1}, 0.05));
        QCOMPARE(undoSteps(), 1);
    }

    void theFlagSlidesOverTheFloor() {
        open(platformAndCrowd, "move");
        drag({-5, 0, 5}, {-2, 0, 7});
        QVERIFY(nearlyEqual(toVector(keysOf("crowd")["goal"]), {-2, 0, 7}, 0.05));
    }

    void aClickStandsTheRegionOnTheFloorUnderIt() {
        open(platformAndCrowd, "start");
        click(at({4, 2, 1}));
        const Box region = boxTable({}).read(keysOf("crowd")["region"]);
        QVERIFY(nearlyEqual(region.center(), {4, 3, 1}, 0.05));
        QVERIFY(nearlyEqual(region.size(), {4, 2, 4}));
    }

    void aCrowdInALevelFillsTheRoomAndBringsANavmesh() {
        Scene scene;
        const Box room{{0, 3, 0}, {10, 7, 8}};
        addObject(scene, testTypes(), "crowd", ViewFocus{.chamber = room});
        QCOMPARE(scene.find("crowd")->keys["follow"], Value("navmesh"));
        const Box region = boxTable({}).read(scene.find("crowd")->keys["region"]);
        QCOMPARE(region, Box({0, 3, 0}, {10, 5, 8}));
    }
};

SHOAL_TEST(CrowdToolsTest)

} // namespace shoal::test

#include "crowd_tools_test.moc"
