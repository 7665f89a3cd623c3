#include "core/stopwatch.h"
#include "scene/scene_text.h"
#include "support/suite.h"
#include "window/editor_fixture.h"

#include <QProgressBar>
#include <QSlider>

namespace shoal::test {
namespace {

const std::string fallingBall = "'objects': [{'type': 'ball', 'position': [0, 9, 0]}]";
const std::string stalling =
    "'objects': [{'type': 'ball', 'position': [0, 9, 0]}, {'type': 'sloth', 'stall_at': 3}]";

} // namespace

class TransportTest : public EditorFixture {
    Q_OBJECT

private slots:
    void theKeysPlayStepAndReset() {
        open(fallingBall);
        keys("comma period period period comma");
        QCOMPARE(settled().index, 2);
        QCOMPARE(labelText("frame"), "Frame 2 of 3");
        QCOMPARE(labelText("time"), "0.03 s");
        QCOMPARE(labelText("Speed now"), "0.327 m/s");
        QVERIFY(labelText("cost").contains("a step"));
        keys("space");
        EVENTUALLY_VERIFY(runner().frame()->index > 10);
        keys("space");
        QVERIFY(settled().index > 10);
        keys("BackSpace");
        settled();
        QCOMPARE(labelText("frame"), "Frame 0 of 0");
    }

    void theSliderReachesAnyFrameThatWasRun() {
        open(fallingBall);
        runner().seek(200);
        settled();
        const auto* slider = find<QSlider>();
        click(centerOf(slider));
        VERIFY_NEAR(settled().index, 100, 2);
        drag(centerOf(slider), slider->mapToGlobal(QPoint(-20, 10)));
        QCOMPARE(settled().index, 0);
        QCOMPARE(slider->maximum(), 200);
    }

    void aSlowSpeedWaitsAndTheFastestDoesNot() {
        open(fallingBall);
        pick("speed", "1 frame in 2 s");
        const Stopwatch stopwatch;
        keys("space");
        EVENTUALLY_VERIFY(runner().frame()->index >= 2);
        QVERIFY(stopwatch.seconds() >= 2);
        pick("speed", "As fast as possible");
        EVENTUALLY_VERIFY(runner().frame()->index > 5000);
    }

    void aValueChangedWhilePlayingActsFromThen() {
        open("'world': {'gravity': [0, 0, 0]}, " + fallingBall);
        click(treePoint("World"));
        keys("space");
        EVENTUALLY_VERIFY(runner().frame()->index > 5);
        enter("gravity[0]", "50");
        EVENTUALLY_VERIFY(runner().frame()->pictures[0].spheres[0].center.x > 1);
        QVERIFY(runner().isPlaying());
        runner().seek(5);
        QCOMPARE(settled().pictures[0].spheres[0].center.x, 0);
        QCOMPARE(document().scene().world["gravity"], json("[50, 0, 0]"));
    }

    void pauseAndResetBreakOffAStepThatNeverEnds() {
        open(stalling);
        for (const auto& [key, frame] : {std::pair("space", 3), std::pair("BackSpace", 0)}) {
            keys("space");
            EVENTUALLY_VERIFY(find<QProgressBar>()->isVisible());
            keys(key);
            QCOMPARE(settled().index, frame);
            VERIFY_NEAR(settled().pictures[0].spheres[0].center.y,
                        9 - 9.81 / 2 * std::pow(frame / 60.0, 2), 1e-5);
        }
    }

    void aSingleStepThatNeverEndsCanBeBrokenOffToo() {
        open(stalling);
        keys("period period period period");
        EVENTUALLY_VERIFY(find<QProgressBar>()->isVisible());
        keys("space");
        QCOMPARE(settled().index, 3);
    }

    void closingWhilePlayingNeitherHangsNorCrashes() {
        for (const std::string& scene : {fallingBall, stalling}) {
            open(scene);
            pick("speed", "As fast as possible");
            keys("space");
            EVENTUALLY_VERIFY(runner().frame()->index > 3 || find<QProgressBar>()->isVisible());
            keys("ctrl+q");
            QVERIFY(!window().isVisible());
            restart();
        }
    }

    void aRunMadeByHandReplaysToTheSameHash() {
        openMaze(", {'type': 'ball', 'position': [0, 4, 0], 'velocity': [3, 0, 1]}");
        const auto playABit = [&] {
            const FrameIndex from = settled().index;
            keys("space");
            EVENTUALLY_VERIFY(runner().frame()->index > from + 8);
        };
        playABit();
        pressMouse(cellPoint(8, 2));
        moveMouse(cellPoint(8, 9));
        moveMouse(cellPoint(12, 9));
        releaseMouse();
        drag(cellPoint(19, 11), cellPoint(17, 3));
        keys("Up ctrl+z space");
        click(treePoint("ball"));
        enter("name", "globe");
        playABit();
        const QPoint label = centerOf(find<QWidget>("radius label"));
        drag(label, label + QPoint(120, 0));
        keys("ctrl+d");
        enter("velocity[1]", "7");
        keys("space comma comma comma ctrl+z");
        playABit();
        const auto* slider = find<QSlider>();
        click(slider->mapToGlobal(QPoint(slider->width() * 4 / 5, 12)));
        enter("restitution", "0.3");
        playABit();
        keys("space");

        const Recording recording = record();
        QVERIFY(recording.scene.events.items().size() >= 7);
        withDialogs([&] { choose({"File", "Save Run"}); }, {naming("run.shoal")});
        Problems problems;
        World replay(readScene(read("run.shoal"), testSchema(), problems), testTypes());
        stepTo(replay, recording.frame);
        QCOMPARE(replay.hash(), recording.hash);

        World withoutEvents(document().scene(), testTypes());
        stepTo(withoutEvents, recording.frame);
        QVERIFY(withoutEvents.hash() != recording.hash);
    }
};

SHOAL_TEST(TransportTest)

} // namespace shoal::test

#include "transport_test.moc"
