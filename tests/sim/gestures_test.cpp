#include "scene/gestures.h"
#include "sim/timeline.h"
#include "support/scenes.h"
#include "support/suite.h"

namespace shoal::test {
namespace {

const std::string ball =
    "'objects': [{'type': 'ball', 'position': [0, 5]}, {'type': 'cloud', 'count': 20}]";

const Particle& ballAt(Timeline& run, FrameIndex frame) {
    run.seek(frame);
    run.catchUp();
    return particleOf(run.world(), "ball");
}

} // namespace

class GesturesTest : public QObject {
    Q_OBJECT

private slots:
    void aGrabHoldsABodyAndAReleaseKeepsItsDragVelocity() {
        World world(
            sceneOf(
                ball +
                ", 'events': [{'frame': 2, 'do': 'grab', 'object': 'ball', 'id': 0, 'to': [3, 9]},"
                "{'frame': 30, 'do': 'grab', 'object': 'ball', 'id': 0, 'to': [3.1, 9]}, {'frame': "
                "31, 'do': 'release', 'object': 'ball', 'id': 0}]"),
            testTypes());
        stepTo(world, 30);
        QVERIFY(particleOf(world, "ball").position == Vec3(3, 9, 0) &&
                particleOf(world, "ball").velocity == Vec3(0));
        stepTo(world, 32);
        QVERIFY(nearlyEqual(particleOf(world, "ball").velocity, {6, -9.81 / 60, 0}));
    }

    void wrongGesturesAreExplained() {
        const auto problemsOf = [](const std::string& keys) {
            return problemsIn("'objects': [{'type': 'ball'}, {'type': 'probe'}], 'events': "
                              "[{'frame': 1, 'do': 'grab', " +
                              keys + "}]");
        };
        VERIFY_CONTAINS(problemsOf("'object': 'ball', 'id': 0"), "\"to\" is missing");
        VERIFY_CONTAINS(problemsOf("'object': 'ball', 'id': -1, 'to': [0, 0]"), "whole number");
        VERIFY_CONTAINS(problemsOf("'object': 'probe', 'id': 0, 'to': [0, 0]"), "does nothing to");
    }

    void aThrowReplaysFromTheTimelineAndFromItsRecording() {
        Timeline run(sceneOf(ball), testTypes());
        ballAt(run, 10);
        run.gesture(gestureEvent("ball", Grab{0, {1, 1, 1}}));
        run.gesture(gestureEvent("ball", Grab{0, {2, 8, 0}}));
        QVERIFY(ballAt(run, 20).position == Vec3(2, 8, 0));
        run.gesture(gestureEvent("ball", Release{0, Vec3(-3, 0, 0)}));
        VERIFY_NEAR(ballAt(run, 40).position.x, 1, 1e-9);
        const std::uint64_t hash = run.world().hash();
        ballAt(run, 3);
        ballAt(run, 40);
        QCOMPARE(run.world().hash(), hash);
        QCOMPARE(run.recording().events.items().size(), 2U);
        World replay(run.recording(), testTypes());
        stepTo(replay, 40);
        QCOMPARE(replay.hash(), hash);
        run.reset();
        QCOMPARE(ballAt(run, 40).position.x, 0);
    }

    void aTypeCanDeclareAGestureOfItsOwnThatHolds() {
        const GestureSchema press{
            .verb = "press",
            .parameters = {{.key = "depth", .range = {0, 1}, .shape = {PropertyKind::Number}}},
            .required = {"depth"},
            .holds = true};
        std::vector<ObjectType> types = builtinTypeList();
        types.push_back({.schema = {.name = "pedal",
                                    .common = commonTable({}, false),
                                    .gestures = {press, releaseGesture()}}});
        const Catalog catalog(std::move(types), builtinTools());
        const auto pressTo = [&](double depth) {
            return gestureEvent("pedal", press, Value::record({{"depth", depth}}));
        };

        EventLog log(sceneOf("'objects': [{'type': 'pedal', 'name': 'pedal'}]"), catalog.schema());
        log.recordGesture(3, pressTo(0.25));
        log.recordGesture(3, pressTo(0.5));
        log.recordGesture(60, pressTo(1));
        QCOMPARE(log.marks().size(), 1U);
        QVERIFY(log.dropGesturesAfter(20));
        QVERIFY(log.recording().events ==
                json("[{'frame': 3, 'do': 'press', 'object': 'pedal', 'depth': 0.5},"
                     "{'frame': 20, 'do': 'release', 'object': 'pedal', 'id': 0}]"));

        Problems warnings;
        for (const Value& wrong :
             {writeEvent(pressTo(2), 0), writeEvent(pressTo(1), 0).without("depth")}) {
            QVERIFY_THROWS_EXCEPTION(Error, readEvent(wrong, catalog.schema(), warnings));
        }
        QVERIFY_THROWS_EXCEPTION(Error,
                                 readEvent(writeEvent(pressTo(1), 0), testSchema(), warnings));
    }

    void anEditInThePastDropsLaterGesturesAndReleasesTheGrab() {
        Scene scene = sceneOf(ball);
        Timeline run(scene, testTypes());
        ballAt(run, 10);
        run.gesture(gestureEvent("ball", Grab{0, {2, 8, 0}}));
        ballAt(run, 50);
        run.gesture(gestureEvent("ball", Release{0, Vec3(9, 0, 0)}));
        ballAt(run, 20);
        scene.objects[0].keys = scene.objects[0].keys.with("mass", 2);
        run.edit(scene);
        QVERIFY(nearlyEqual(ballAt(run, 80).position, {2, 8 - 9.81 / 2, 0}));
    }
};

SHOAL_TEST(GesturesTest)

} // namespace shoal::test

#include "gestures_test.moc"
