#include "core/text.h"
#include "scene/gestures.h"
#include "support/cloth_crossings.h"
#include "support/scenes.h"
#include "support/suite.h"

namespace shoal::test {
namespace {

const std::string withoutGravity = "'gravity': [0, 0, 0], 'boundary': 'open'";

/// Returns a level cloth of 1 m², whose middle is over the origin.
std::string levelCloth(double height, const std::string& keys) {
    return concat("{'type': 'cloth', 'size': [1, 1], 'rotation': [-90, 0, 0], 'position': [-0.5, ",
                  height, ", -0.5], ", keys, "}");
}

double lowestOf(const World& world, const std::string& object) {
    return std::ranges::min(batchOf(world, object).particles, {},
                            [](const Particle& node) { return node.position.y; })
        .position.y;
}

/// Drags a node of the cloth in a straight line, and returns the most crossings that it had.
int crossingsWhileDragging(World& world, std::uint32_t node, const Vec3& to, int frames) {
    const Vec3 from = batchOf(world, "cloth").particles[node].position;
    int most = 0;
    for (int frame = 1; frame <= frames; ++frame) {
        world.apply(gestureEvent("cloth", Grab{node, glm::mix(from, to, double(frame) / frames)}));
        world.step();
        most = std::max(most, frame % 5 == 0 ? countClothCrossings(world) : 0);
    }
    return most;
}

} // namespace

class ClothContactTest : public QObject {
    Q_OBJECT

private slots:
    void itHoldsABallAtItsThicknessUnlessEitherDoesNotCollide() {
        for (const auto& [cloth, ball, holds] : {std::tuple("true", "true", true),
                                                 {"false", "true", false},
                                                 {"true", "false", false}}) {
            World world = worldOf(
                "", concat(levelCloth(1, concat("'resolution': [7, 7], 'pins': [0, 6, 42, 48], "
                                                "'collide': ",
                                                cloth)),
                           ", {'type': 'ball', 'position': [0, 1.3, 0], 'radius': 0.08, "
                           "'restitution': 0, 'collide': ",
                           ball, "}, {'type': 'medium', 'drag': 3}"));
            stepTo(world, 240);
            // The sides of the dent hold the ball a little higher than its middle would.
            const double middle = batchOf(world, "cloth").particles[24].position.y;
            VERIFY_NEAR(particleOf(world, "ball").position.y, holds ? middle + 0.107 : 0.08, 0.007);
        }
    }

    void aPelletDoesNotSlipBetweenItsNodes() {
        for (const double speed : {1, 30, 300}) {
            World world =
                worldOf(withoutGravity,
                        concat(levelCloth(0, "'resolution': [5, 5], 'pins': [0, 4, 20, 24]"),
                               ", {'type': 'ball', 'position': [0.07, 0.3, 0.11], 'radius': 0.002, "
                               "'mass': 0.001, 'velocity': [0, ",
                               -speed, ", 0]}"));
            stepTo(world, 30);
            QVERIFY2(particleOf(world, "ball").velocity.y > -0.05 * speed, concat(speed).c_str());
        }
    }

    void aBallAndAFreeClothKeepTheirMomentum() {
        World world =
            worldOf(withoutGravity, levelCloth(0, "'resolution': [9, 9], 'pins': 'none'") +
                                        ", {'type': 'ball', 'position': [0.05, 0.4, 0], "
                                        "'radius': 0.2, 'velocity': [0, -2, 0]}");
        stepTo(world, 40);
        VERIFY_NEAR(*metricOf(world, "world", "momentum_y"), -2, 1e-9);
        QVERIFY(*metricOf(world, "cloth", "momentum_y") < -0.5);
        QVERIFY(*metricOf(world, "world", "total_energy") < 2);
    }

    void aHeavyBallTearsThrough() {
        World world = worldOf(withoutGravity,
                              levelCloth(0, "'resolution': [11, 11], 'tear_strain': 0.2, 'pins': "
                                            "[0, 5, 10, 55, 65, 110, 115, 120]") +
                                  ", {'type': 'ball', 'position': [0, 0.3, 0], 'mass': 80, "
                                  "'velocity': [0, -10, 0]}");
        stepTo(world, 20);
        QVERIFY(*metricOf(world, "cloth", "springs") < 220);
        VERIFY_NEAR(particleOf(world, "ball").velocity.y, -9, 0.99);
    }

    void aRailBetweenItsNodesHoldsIt() {
        World world = worldOf("", levelCloth(2.1, "'resolution': [6, 6], 'pins': 'none', "
                                                  "'friction': 0.6") +
                                      ", {'type': 'obstacle', 'position': [0, 2, 0], 'size': [3, "
                                      "0.004, 0.004]}");
        stepTo(world, 120);
        QVERIFY(lowestOf(world, "cloth") > 1.4);
    }

    void aHeavyBallDoesNotSinkThroughItOnTheFloor() {
        World world = worldOf("", levelCloth(0.02, "'resolution': [9, 9], 'pins': 'none'") +
                                      ", {'type': 'ball', 'position': [0.03, 0.5, 0.05], "
                                      "'radius': 0.2, 'mass': 1000}");
        stepTo(world, 90);
        VERIFY_NEAR(particleOf(world, "ball").position.y, 0.24, 0.005);
    }

    void theTestSeesTheCrossingsOfClothsThatDoNotCollide() {
        for (const bool collides : {false, true}) {
            World world = worldOf(
                "", concat(levelCloth(1, "'resolution': [7, 7], 'pins': [0, 6, 42, 48]"),
                           ", {'type': 'cloth', 'name': 'upper', 'size': [0.5, 0.5], 'resolution': "
                           "[6, 6], 'position': [-0.27, 1.6, 0], 'rotation': [20, 10, 0], 'pins': "
                           "'none', 'collide': ",
                           collides ? "true}" : "false}"));
            int most = 0;
            while (world.frame() < 60) {
                world.step();
                most = std::max(most, countClothCrossings(world));
            }
            QCOMPARE(most == 0, collides);
        }
    }

    void aHandCrumplesAndCutsItWithoutACrossing() {
        World world = worldOf("", levelCloth(0.02, "'resolution': [15, 15], 'pins': 'none', "
                                                   "'thickness': 0.01, 'friction': 0.5"));
        for (const Vec3& to : {Vec3(0, 1.2, 0), Vec3(0.6, 0.3, 0.2), Vec3(-0.5, 0.2, -0.1),
                               Vec3(0, 0.9, 0), Vec3(0, 0.1, 0)}) {
            QCOMPARE(crossingsWhileDragging(world, 80, to, 20), 0);
        }
        world.apply(gestureEvent("cloth", Cut{.from = {0.02, -1, 0}, .to = {0.02, 2, 0}}));
        QVERIFY(*metricOf(world, "cloth", "springs") < 420);
        QCOMPARE(crossingsWhileDragging(world, 80, {0.1, 0.7, 0}, 20), 0);
        world.apply(gestureEvent("cloth", Release{80}));
        stepTo(world, 240);
        QCOMPARE(countClothCrossings(world), 0);
        QVERIFY(*metricOf(world, "cloth", "kinetic_energy") < 1e-3);
    }

    void aHandDragsItThroughAGap() {
        World world = worldOf(
            "", levelCloth(0.02, "'resolution': [15, 15], 'pins': 'none', 'thickness': 0.01, "
                                 "'friction': 0.2") +
                    ", {'type': 'obstacle', 'position': [0.7, 0.5, 0.6], 'size': [0.1, 1, 1]}"
                    ", {'type': 'obstacle', 'position': [0.7, 0.5, -0.6], 'size': [0.1, 1, 1]}");
        QCOMPARE(crossingsWhileDragging(world, 119, {2.3, 0.2, 0}, 90), 0);
        for (const Particle& node : batchOf(world, "cloth").particles) {
            QVERIFY(node.position.x > 0.75);
        }
    }

    void whatIsBuiltOverlappingIsLeftAloneUntilItHasParted() {
        World world =
            worldOf(withoutGravity, levelCloth(0, "'resolution': [7, 7], 'pins': 'none'") +
                                        ", {'type': 'ball', 'radius': 0.1}");
        stepTo(world, 10);
        QVERIFY(*metricOf(world, "world", "kinetic_energy") < 1e-20);
        QVERIFY(particleOf(world, "ball").position == Vec3(0));
    }
};

SHOAL_TEST(ClothContactTest)

} // namespace shoal::test

#include "cloth_contact_test.moc"
