#include "support/scenes.h"
#include "support/suite.h"

namespace shoal::test {

class BallTest : public QObject {
    Q_OBJECT

private slots:
    void aNewVelocityThrowsItFromWhereItIs() {
        World world(sceneOf("'objects': [{'type': 'ball', 'position': [0, 10, 0]}]"), testTypes());
        stepTo(world, 60);
        world.apply({Event::Kind::Set, "ball", "velocity", json("[0, 9.81]")});
        stepTo(world, 120);
        VERIFY_NEAR(particleOf(world, "ball").position.y, 10, 1e-9);
    }

    void itsArrowsShowVelocityAndAccelerationUntilItRests() {
        World world(
            sceneOf("'objects': [{'type': 'ball', 'position': [0, 1, 0], 'velocity': [0, 4, 0],"
                    "'show_velocity': true, 'show_acceleration': true}]"),
            testTypes());
        const std::vector<Line> arrows = world.describe()->pictures[0].lines;
        QCOMPARE(arrows.size(), 2U);
        VERIFY_NEAR(arrows[0].to.y - arrows[0].from.y, 4 * 0.25, 1e-5);
        VERIFY_NEAR(arrows[1].to.y - arrows[1].from.y, -9.81 * 0.125, 1e-5);
        stepTo(world, 600);
        QVERIFY(world.describe()->pictures[0].lines.empty());
        QCOMPARE(world.activity(), Activity::Idle);
        QCOMPARE(particleOf(world, "ball").position.y, 0.1);
    }

    void itsTrailDoesNotCrossAWrappedWorld() {
        World world(sceneOf("'world': {'boundary': 'wrap', 'gravity': [0, 0]}, "
                            "'objects': [{'type': 'ball', 'position': [9.9, 5, 0], 'velocity': "
                            "[3.5, 0], 'trail': 1}]"),
                    testTypes());
        stepTo(world, 10);
        QCOMPARE(world.describe()->pictures[0].lines.size(), 9U);
    }
};

SHOAL_TEST(BallTest)

} // namespace shoal::test

#include "ball_test.moc"
