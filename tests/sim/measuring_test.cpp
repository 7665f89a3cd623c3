#include "scene/edits.h"
#include "scene/gestures.h"
#include "sim/timeline.h"
#include "support/scenes.h"
#include "support/suite.h"

namespace shoal::test {
namespace {

const std::string dropped = "'objects': [{'type': 'ball', 'position': [0, 15, 0], 'mass': 2}]";

void goTo(Timeline& timeline, FrameIndex frame) {
    timeline.seek(frame);
    timeline.catchUp();
}

Scene withMass(Scene scene, double mass) {
    setValue(scene, testSchema(), scene.objects.front().id, KeyPath("mass"), mass);
    return scene;
}

} // namespace

class MeasuringTest : public QObject {
    Q_OBJECT

private slots:
    void totalEnergyIsKeptInGravityOrbitsSpringsAndPenaltyContacts() {
        for (const char* objects :
             {"{'type': 'ball', 'position': [0, 2, 0], 'restitution': 1, 'radius': 0.5, 'contact': "
              "'penalty', 'contact_stiffness': 500}",
              "{'type': 'ball', 'position': [2, 15, 0], 'velocity': [0, 0, 9], 'restitution': 1}, "
              "{'type': 'attractor', 'position': [0, 15, 0], 'strength': 200}",
              "{'type': 'spring_mesh', 'nodes': [{'position': [0, 9], 'pinned': true}, "
              "{'position': [2, 9]}], 'springs': [{'a': 0, 'b': 1, 'stiffness': 50}]}"}) {
            World world = worldOf("", objects);
            const double first = metricOf(world, "world", "total_energy").value();
            double liveliest = 0;
            while (world.frame() < 100) {
                world.step();
                VERIFY_NEAR(metricOf(world, "world", "total_energy").value(), first, 0.2);
                liveliest = std::max(liveliest, metricOf(world, "world", "kinetic_energy").value());
            }
            QVERIFY(liveliest > 10);
        }
    }

    void aResetKeepsThePreviousMetricsAndTrackingFillsInABodysPast() {
        const Scene scene = sceneOf(dropped);
        Timeline timeline(scene, testTypes());
        goTo(timeline, 60);
        timeline.reset();
        timeline.edit(withMass(scene, 3));
        goTo(timeline, 30);
        timeline.track({{scene.objects.front().id, 0}});
        timeline.catchUp();
        const MetricLog::Sample before =
            timeline.previousMetrics().series("ball.momentum_y").back();
        QVERIFY(before.frame > 30);
        VERIFY_NEAR(before.value, -2 * 9.81 * double(before.frame) / 60, 1e-9);
        QCOMPARE(timeline.metrics().series("ball #0.y").front().value, 15);
    }

    void aLongRunKeepsItsBudgetAndALargerWorldStillSeeks() {
        for (const std::size_t budget : {100'000, 100}) {
            Timeline timeline(sceneOf(dropped), testTypes(), {0, budget});
            goTo(timeline, 5000);
            QVERIFY(timeline.bytes() <= std::max<std::size_t>(budget, 2000));
            QVERIFY(budget < 1000 || timeline.metrics().lastFrame() > 4000);
            goTo(timeline, 777);
            World straight(sceneOf(dropped), testTypes());
            stepTo(straight, 777);
            QCOMPARE(timeline.world().hash(), straight.hash());
        }
    }

    void marksAreMovedAndDeletedAndTheRunStillReplays() {
        const Scene scene = sceneOf(dropped);
        Timeline timeline(scene, testTypes());
        const auto replays = [&] {
            timeline.catchUp();
            World replay(timeline.recording(), testTypes());
            stepTo(replay, timeline.frame());
            return replay.hash() == timeline.world().hash();
        };
        for (const auto& [frame, mass] : {std::pair(10, 5), std::pair(30, 7)}) {
            goTo(timeline, frame);
            timeline.edit(withMass(scene, mass));
        }
        timeline.gesture(gestureEvent("ball", Grab{0, {3, 3, 3}}));
        goTo(timeline, 45);
        timeline.gesture(gestureEvent("ball", Release()));
        goTo(timeline, 60);
        QCOMPARE(timeline.marks().size(), 3U);
        timeline.move(timeline.marks()[2], 0);
        timeline.move(timeline.marks()[0], 15);
        QVERIFY(replays() && timeline.marks()[0].first == 15 && timeline.marks()[2].last == 15);
        QCOMPARE(timeline.remove(timeline.marks()[1]).objects.front().keys["mass"].number(), 5);
        QVERIFY(replays() &&
                timeline.world().state().particles.batches().front().material.mass == 5);
    }
};

SHOAL_TEST(MeasuringTest)

} // namespace shoal::test

#include "measuring_test.moc"
