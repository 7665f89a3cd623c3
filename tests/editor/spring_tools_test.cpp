#include "editor/tool_fixture.h"
#include "support/suite.h"

namespace shoal::test {

namespace {

const std::string curtain =
    "'objects': [{'type': 'cloth', 'position': [-6, 16], 'size': [12, 10], 'resolution': [7, 6]}]";

} // namespace

class SpringToolsTest : public ToolFixture {
    Q_OBJECT

    double threadsShown() {
        const Recording recording = record();
        World replay(recording.scene, testTypes());
        stepTo(replay, recording.frame);
        replay.applyDueEvents();
        return replay.hash() == recording.hash ? *metricOf(replay, "cloth", "springs") : -1;
    }

private slots:
    void oneJumpOfTheKnifeCutsAcrossInPerspectiveAndSteppingBackMends() {
        open(curtain, "knife");
        runner().seek(2);
        settled();
        drag(at({-8, 11, 0}), at({8, 11, 0}));
        waitForFrame(11);
        QCOMPARE(threadsShown(), 71 - 7);
        runner().seek(1);
        QCOMPARE(threadsShown(), 71);
        runner().seek(8);
        QCOMPARE(threadsShown(), 71 - 7);
        QVERIFY(undoSteps() == 0);
    }

    void aClickPinsAndFrees() {
        open(curtain, "pin");
        click(at({-6, 16, 0}));
        click(at({6, 6, 0}));
        QCOMPARE(keysOf("cloth")["pins"], json("[1, 2, 3, 4, 5, 6, 41]"));
    }

    void shiftDragMovesANodeOfTheMeshThatIsBeingBuilt() {
        open("'world': {'dimensions': 2}, 'objects': []", "build");
        tools().setSnapping(true);
        drag({-4, 2, 0}, {4, 2, 0});
        drag(at({4, 2, 0}, Qt::ShiftModifier), at({4, 6, 0}, Qt::ShiftModifier));
        QCOMPARE(keysOf("creature")["nodes"].items().at(1)["position"], json("[8, 4, 0]"));
        QCOMPARE(keysOf("creature")["springs"], json("[{'a': 0, 'b': 1}]"));
        QCOMPARE(undoSteps(), 2);
    }
};

SHOAL_TEST(SpringToolsTest)

} // namespace shoal::test

#include "spring_tools_test.moc"
