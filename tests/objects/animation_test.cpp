#include "core/text.h"
#include "scene/gestures.h"
#include "sim/timeline.h"
#include "support/scenes.h"
#include "support/suite.h"

#include <numbers>

namespace shoal::test {

class AnimationTest : public QObject {
    Q_OBJECT

    static World weightless(const std::string& objects) {
        return worldOf("'gravity': [0, 0, 0], 'boundary': 'open'", objects);
    }

    static Vec3 positionOf(const World& world, const std::string& name) {
        return toVector(world.inspect(name)["position"]);
    }

private slots:
    void keyframesAreEasedAndHoldOutsideTheirTimes() {
        for (const auto& [ease, quarter] :
             {std::pair("linear", 3.0), {"smooth", 2.625}, {"step", 2.0}}) {
            World world = weightless(concat(
                "{'type': 'parameter', 'name': 'k', 'animate': [{'key': 'value', 'ease': '", ease,
                "', 'keyframes': [{'time': 5, 'value': 6}, {'time': 1, 'value': 2}]}]}"));
            for (const auto& [frame, value] : {std::pair(0, 2.0), {120, quarter}, {400, 6.0}}) {
                stepTo(world, frame);
                QCOMPARE(metricOf(world, "k", "value"), value);
            }
        }
    }

    void theWorldsKeysAndComponentsAreAnimatedWithinTheirRanges() {
        World world = worldOf(
            "'boundary': 'open', 'animate': [{'key': 'gravity[1]', 'formula': 't < 1 ? 0 : 2'}]",
            "{'type': 'ball', 'animate': [{'key': 'restitution', 'formula': '5 * t'}]}");
        stepTo(world, 120);
        VERIFY_NEAR(particleOf(world, "ball").position.y, 1, 1e-9);
        QCOMPARE(batchOf(world, "ball").material.restitution, 1);
    }

    void anAnimationMustSuitItsKey() {
        const auto problemOf = [](const std::string& item) {
            return problemsIn("'objects': [{'type': 'ball', 'animate': [" + item + "]}]");
        };
        VERIFY_CONTAINS(problemOf("{'key': 'position', 'formula': 'vec3(t)'}"),
                        "starts everything again");
        VERIFY_CONTAINS(problemOf("{'key': 'mas', 'formula': 't'}"), "did you mean \"mass\"?");
        VERIFY_CONTAINS(problemOf("{'key': 'mass', 'formula': 'vec3(t)'}"), "must be a number");
        VERIFY_CONTAINS(problemOf("{'key': 'mass', 'keyframes': [{'time': 1, 'value': -1}]}"),
                        "above 0");
        VERIFY_CONTAINS(problemOf("{'key': 'mass'}"), "either a formula or keyframes");
        VERIFY_CONTAINS(
            problemOf("{'key': 'mass', 'formula': '1'}, {'key': 'mass', 'formula': '2'}"), "twice");
    }

    void aCircleOrAMissingValueStopsTheRun() {
        World circle = weightless(
            "{'type': 'parameter', 'name': 'a', 'animate': [{'key': 'value', 'formula': 'b'}]}, "
            "{'type': 'parameter', 'name': 'b', 'animate': [{'key': 'value', 'formula': 'a + "
            "1'}]}");
        VERIFY_CONTAINS(errorOf([&] { circle.step(); }), "a.value needs b.value needs a.value");
        World late = weightless(
            "{'type': 'wind', 'animate': [{'key': 'force[0]', 'formula': 'log(0.1 - t)'}]}");
        stepTo(late, 5);
        VERIFY_CONTAINS(errorOf([&] { late.step(); }), "object \"wind\", key \"force[0]\"");
    }

    void aTurretMayFaceWhatItFollowsAndAMetricMayFeedBack() {
        World world = weightless(
            "{'type': 'ball', 'position': [5, 0], 'velocity': [0, 5]}, {'type': 'obstacle', "
            "'name': 'turret', 'animate': ["
            "{'key': 'rotation[2]', 'formula': 'd = position(\\'ball\\') - position(\\'turret\\'); "
            "degrees(atan(d.y, d.x))'}, "
            "{'key': 'position[2]', 'formula': 'metric(\\'ball\\', \\'kinetic_energy\\')'}]}");
        stepTo(world, 60);
        const Placement& turret = world.state().find("turret")->instance.placement;
        QVERIFY(nearlyEqual(turret.degrees(), {0, 0, 45}) &&
                nearlyEqual(turret.origin, {0, 0, 12.5}));
    }

    void aTurningBladeStrikesWithItsSurfaceVelocityHoweverItIsDriven() {
        for (const char* blade :
             {"{'type': 'obstacle', 'size': [4, 0.002, 1], 'motion': {'kind': 'spin', 'axis': [0, "
              "0, 1], 'period': 0.25}}",
              "{'type': 'group', 'motion': {'kind': 'spin', 'axis': [0, 0, 1], 'period': 0.25}, "
              "'children': "
              "[{'type': 'obstacle', 'position': [1, 0], 'size': [2, 0.002, 1]}]}",
              "{'type': 'parameter', 'name': 'angle', 'animate': [{'key': 'value', 'formula': "
              "'1440 * t'}]}, "
              "{'type': 'obstacle', 'size': [4, 0.002, 1], 'animate': [{'key': 'rotation[2]', "
              "'formula': 'angle'}]}"}) {
            World world = weightless(concat(
                blade,
                ", {'type': 'ball', 'position': [0, 1.5], 'radius': 0.005, 'restitution': 1}"));
            stepTo(world, 10);
            VERIFY_NEAR(particleOf(world, "ball").velocity.x, -2 * 1.5 * 8 * std::numbers::pi,
                        0.05);
        }
    }

    void aFastPelletDoesNotPassThroughASlowThinBlade() {
        World world = weightless("{'type': 'obstacle', 'size': [40, 0.001, 1], 'motion': {'kind': "
                                 "'spin', 'axis': [0, 0, 1], 'period': 4}}, "
                                 "{'type': 'ball', 'position': [-4, 4], 'velocity': [400, -300], "
                                 "'radius': 0.002, 'restitution': 1}");
        stepTo(world, 2);
        QVERIFY(particleOf(world, "ball").velocity.y > 300);
    }

    void aTurntableCarriesWhatGripsIt() {
        World world = worldOf(
            "", "{'type': 'obstacle', 'size': [6, 1, 6], 'motion': {'kind': 'spin', 'period': 8}}, "
                "{'type': 'ball', 'position': [1, 0.6], 'friction': 1, 'restitution': 0}");
        stepTo(world, 120);
        QVERIFY(glm::distance(particleOf(world, "ball").position, Vec3(0, 0.6, -1)) < 0.05);
    }

    void anObstacleThatJumpsStrikesNothing() {
        for (const char* jump :
             {"'formula': 't > 0.508 ? 4 : 0'", "'formula': 't > 0.5 ? 4 : 0'",
              "'ease': 'step', 'keyframes': [{'value': 0}, {'time': 0.5, 'value': 4}]"}) {
            World world =
                weightless(concat("{'type': 'ball', 'position': [2, 0]}, "
                                  "{'type': 'obstacle', 'animate': [{'key': 'position[0]', ",
                                  jump, "}]}"));
            stepTo(world, 60);
            QCOMPARE(positionOf(world, "obstacle"), Vec3(4, 0, 0));
            QCOMPARE(particleOf(world, "ball").velocity, Vec3(0));
        }
    }

    void aGroupFollowsAPathAndWaitsAtItsPoints() {
        World world = weightless(
            "{'type': 'group', 'motion': {'kind': 'path', 'points': [[0, 4], [3, 4]], 'wait': 1}, "
            "'children': [{'type': 'probe', 'position': [1, 0]}]}");
        for (const auto& [frame, place] : {std::pair(60, Vec3(1, 2, 0)),
                                           {150, {1, 4, 0}},
                                           {405, {2.5, 2, 0}},
                                           {510, {1, 0, 0}},
                                           {600, {1, 2, 0}}}) {
            stepTo(world, frame);
            QVERIFY(nearlyEqual(positionOf(world, "probe"), place));
        }
    }

    void pinsRideWithTheirObject() {
        for (const char* kind : {"'type': 'cloth', 'resolution': [5, 5]",
                                 "'type': 'spring_mesh', 'stiffness': 1e7, 'nodes': [{'pinned': "
                                 "true}, {'position': [0, -1]}], 'springs': [{'a': 0, 'b': 1}]"}) {
            World world = worldOf("", concat("{'type': 'group', 'position': [0, 5], 'motion': "
                                             "{'kind': 'spin', 'period': 4}, "
                                             "'children': [{'name': 'it', 'position': [2, 0], ",
                                             kind, "}]}"));
            stepTo(world, 60);
            QVERIFY(nearlyEqual(particleOf(world, "it").position, {0, 5, -2}, 1e-6));
            QVERIFY(*metricOf(world, "it", "max_strain") < 0.1 && world.warnings().empty());
        }
    }

    void movingAClothDuringARunDragsIt() {
        World world = worldOf(
            "", "{'type': 'cloth', 'position': [0, 5], 'resolution': [9, 9], 'tear_strain': 0.6}");
        stepTo(world, 10);
        const Vec3 hem = batchOf(world, "cloth").particles.back().position;
        world.apply({.object = "cloth", .key = "position", .value = json("[0, 5, 4]")});
        world.step();
        QVERIFY(glm::distance(batchOf(world, "cloth").particles.back().position, hem) < 0.02);
        stepTo(world, 90);
        QVERIFY(nearlyEqual(particleOf(world, "cloth").position, {0, 5, 4}));
        QCOMPARE(particleOf(world, "cloth").velocity, Vec3(0));
        QCOMPARE(metricOf(world, "cloth", "springs"), 144);
    }

    void aPlayerIsSteeredWithinTheWallsAndReplayed() {
        Timeline run(sceneOf("'objects': [{'type': 'obstacle', 'position': [0, 1], 'motion': "
                             "{'kind': 'player', 'speed': 6}}]"),
                     testTypes());
        const auto goTo = [&](FrameIndex frame) {
            run.seek(frame);
            run.catchUp();
            return positionOf(run.world(), "obstacle");
        };
        run.gesture(gestureEvent("obstacle", Steer{{2, 0, 0}}));
        QVERIFY(nearlyEqual(goTo(300), {10, 1, 0}));
        run.gesture(gestureEvent("obstacle", Steer{.to = Vec3(7, 1, 4)}));
        QVERIFY(nearlyEqual(goTo(325), {8.5, 1, 2}) && nearlyEqual(goTo(400), {7, 1, 4}));
        World again(run.recording(), testTypes());
        stepTo(again, 400);
        QCOMPARE(again.hash(), run.world().hash());
    }

    void anEditedAnimationHoldsFromTheStartAndLeavesNoMark() {
        Scene scene =
            sceneOf("'objects': [{'type': 'wind'}, {'type': 'ball', 'position': [0, 9]}]");
        Timeline run(scene, testTypes());
        run.seek(30);
        run.catchUp();
        scene.objects[0].keys =
            json("{'animate': [{'key': 'force', 'keyframes': [{'time': 2, 'value': [4, 0]}]}]}");
        run.edit(scene);
        run.catchUp();
        VERIFY_NEAR(particleOf(run.world(), "ball").velocity.x, 2, 1e-9);
        QCOMPARE(run.marks().size(), 1U);
        QVERIFY(run.marks()[0].source == EventMark::Source::Keyframe &&
                run.marks()[0].first == 120);
    }
};

SHOAL_TEST(AnimationTest)

} // namespace shoal::test

#include "animation_test.moc"
