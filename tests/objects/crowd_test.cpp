#include "core/parallel.h"
#include "core/text.h"
#include "objects/crowd_scenes.h"
#include "support/suite.h"

namespace shoal::test {

class CrowdTest : public QObject {
    Q_OBJECT

    static constexpr auto plane = "'dimensions': 2, 'bounds': {'min': [-15, -10], 'max': [15, 10]}";

    static std::string wallWithDoor(double width) {
        return block({-0.2, width / 2, -1}, {0.2, 10, 1}) +
               block({-0.2, -10, -1}, {0.2, -width / 2, 1});
    }

private slots:
    void aLoneAgentWalksAtItsSpeedAndStopsAtItsGoal() {
        World world = worldOf(
            plane,
            "{'type': 'crowd', 'speed': 2, 'agents': [{'position': [-10, 0], 'goal': [10, 0]}]}");
        stepTo(world, 300);
        VERIFY_NEAR(particleOf(world, "crowd").velocity.x, 2, 1e-4);
        VERIFY_NEAR(secondsUntilArrived(world, 20), 10, 0.7);
        stepTo(world, world.frame() + 60);
        QCOMPARE(particleOf(world, "crowd").velocity, Vec3(0));
        VERIFY_NEAR(particleOf(world, "crowd").position.x, 10, 0.125);
    }

    /// Measured flows of people are 1.3 to 1.9 a second for each metre of a door.
    void theFlowThroughADoorGrowsWithItsWidth() {
        for (const double width : {1.0, 2.0}) {
            World world = worldOf(plane, wallWithDoor(width) +
                                             "{'type': 'crowd', 'count': 120, 'radius': 0.2, "
                                             "'goal': [9, 0], 'on_arrival': 'leave', "
                                             "'region': {'min': [-9, -5], 'max': [-1, 5]}}, "
                                             "{'type': 'counting_line', 'name': 'door'}");
            stepTo(world, 25 * 60);
            VERIFY_NEAR(*metricOf(world, "door", "flow") / width, 1.6, 0.35);
            secondsUntilArrived(world, 120);
            QCOMPARE(metricOf(world, "door", "net"), 120);
            QCOMPARE(metricOf(world, "crowd", "count"), 0);
        }
    }

    void twoCrowdsPassANarrowDoorWithoutOverlapOrDeadlock() {
        World world = worldOf(plane, wallWithDoor(0.8) +
                                         "{'type': 'crowd', 'count': 25, 'goal': [12, 0], "
                                         "'region': {'min': [-6, -3], 'max': [-1, 3]}},"
                                         "{'type': 'crowd', 'name': 'other', 'count': 25, 'goal': "
                                         "[-12, 0], 'region': {'min': [1, -3], 'max': [6, 3]}}");
        double deepest = 0;
        while (world.frame() < 300 * 60 && (metricOf(world, "crowd", "arrived") < 1 ||
                                            metricOf(world, "other", "arrived") < 1)) {
            stepTo(world, world.frame() + 5);
            deepest = std::max(deepest, deepestAgentOverlap(world));
        }
        QVERIFY(world.frame() < 300 * 60);
        QVERIFY2(deepest < 0.05, qPrintable(QString::number(deepest)));
    }

    void aGapThatIsTooNarrowIsNotTaken() {
        World world = worldOf(
            plane, block({-0.02, 0.22, -1}, {0.02, 8, 1}) +
                       block({-0.02, -10, -1}, {0.02, -0.22, 1}) +
                       "{'type': 'crowd', 'agents': [{'position': [-3, 0], 'goal': [3, 0]}]}");
        VERIFY_NEAR(secondsUntilArrived(world, 30), 2 * std::hypot(3, 8.4) / 1.34, 1.5);
    }

    void aCrowdStandsPackedRoundItsGoal() {
        World world = worldOf(plane, "{'type': 'crowd', 'count': 100, 'goal': [8, 0], 'region': "
                                     "{'min': [-14, -5], 'max': [-6, 5]}}");
        secondsUntilArrived(world, 90);
        stepTo(world, world.frame() + 300);
        QCOMPARE(metricOf(world, "crowd", "mean_speed"), 0);
        // Discs that cover half of a circle would fill this radius.
        for (const Particle& agent : batchOf(world, "crowd").particles) {
            QVERIFY(glm::distance(agent.position, {8, 0, 0}) < 0.25 * std::sqrt(100 / 0.5));
        }
    }

    /// By Snell's law, a walk from (0, 0) to (20, 10) over 10 m of cost 1 and 10 m of cost 3 is
    /// quickest if it enters the mud at y = 7.9.
    void mudBendsTheWayAsGlassBendsLight() {
        std::string rows;
        for (int row = 0; row < 11; ++row) {
            rows += concat(row > 0 ? ",'" : "'", std::string(10, '.'), std::string(11, '3'), "'");
        }
        World world =
            worldOf("", concat("{'type': 'maze', 'rows': [", rows,
                               "]}, {'type': 'crowd', 'follow': 'maze', "
                               "'goal': [20, 0, 10.5], 'agents': [{'position': [0.3, 0, 0.5]}]}"));
        while (particleOf(world, "crowd").position.x < 10) {
            world.step();
        }
        VERIFY_NEAR(particleOf(world, "crowd").position.z, 0.5 + 7.9, 0.6);
        stepTo(world, world.frame() + 120);
        VERIFY_NEAR(glm::length(particleOf(world, "crowd").velocity), 1.34 / 3, 0.01);
    }

    void aWallThatIsPaintedOnAnAgentMovesItOutAndTurnsIt() {
        World world(sceneOf("'objects': [{'type': 'maze', 'rows': ['.........', '.@@@@@@@.', "
                            "'.........'], 'goal': [8, 0]},"
                            "{'type': 'crowd', 'follow': 'maze', 'agents': [{'position': [0.5, 0, "
                            "0.5]}]}], 'events': ["
                            "{'frame': 145, 'do': 'paint', 'object': 'maze', 'key': 'rows', "
                            "'cells': [[3, 0, '@@@']]}]"),
                    testTypes());
        stepTo(world, 147);
        QVERIFY(particleOf(world, "crowd").position.x < 2.8);
        VERIFY_NEAR(secondsUntilArrived(world, 30), 2.4 + 12.5 / 1.34, 1.5);
    }

    void agentsPassUnderWhatIsAboveTheirHeads() {
        const auto secondsWithBeamAt = [](double height) {
            World world = worldOf(
                "",
                block({-0.2, height, -6}, {0.2, height + 0.1, 6}) +
                    "{'type': 'crowd', 'agents': [{'position': [-4, 0, 0], 'goal': [4, 0, 0]}]}");
            return secondsUntilArrived(world, 30);
        };
        VERIFY_NEAR(secondsWithBeamAt(1.9), 8 / 1.34, 0.7);
        for (const double height : {0.0, 0.9, 1.6}) {
            VERIFY_NEAR(secondsWithBeamAt(height), 2 * std::hypot(4, 6.3) / 1.34, 1.2);
        }
    }

    void agentsDodgeAMovingObstacle() {
        World world =
            worldOf(plane, "{'type': 'obstacle', 'shape': 'sphere', 'position': [8, 0], 'motion': "
                           "{'kind': 'path', "
                           "'points': [[-14, 0]], 'speed': 1, 'loop': false}},"
                           "{'type': 'crowd', 'agents': [{'position': [-8, 0], 'goal': [10, 0]}]}");
        double nearest = 100;
        while (world.frame() < 20 * 60) {
            world.step();
            nearest = std::min(nearest, glm::distance(particleOf(world, "crowd").position,
                                                      Vec3(8 - world.state().time(), 0, 0)));
        }
        QVERIFY2(nearest > 1.3, qPrintable(QString::number(nearest)));
        QCOMPARE(metricOf(world, "crowd", "arrived"), 1);
    }

    void aFastBladeSweepsAgentsAlongWithoutOverlap() {
        World world = worldOf("", "{'type': 'obstacle', 'size': [8, 0.5, 0.2], 'position': [0, "
                                  "0.5, 0], 'motion': {'kind': 'spin', 'period': 5}},"
                                  "{'type': 'crowd', 'count': 40, 'goal': [9, 0, 0], 'region': "
                                  "{'min': [-4, 0, 0.5], 'max': [4, 2, 4]}}");
        while (world.frame() < 600) {
            world.step();
            QVERIFY(deepestAgentOverlap(world) < 0.05);
        }
    }

    void waypointsAreTakenRoundAndRound() {
        World world = worldOf(
            plane,
            "{'type': 'crowd', 'agents': [{'position': [0, 0]}], 'waypoints': [[6, 0], [-6, 0]]},"
            "{'type': 'counting_line', 'name': 'line', 'position': [1, 0]}");
        stepTo(world, 40 * 60);
        QCOMPARE(metricOf(world, "line", "forward"), 3);
        QCOMPARE(metricOf(world, "line", "backward"), 2);
        QCOMPARE(metricOf(world, "crowd", "arrived"), 1);
    }

    void aCrowdFollowsAGoalThatMoves() {
        World world =
            worldOf(plane, "{'type': 'crowd', 'agents': [{'position': [0, 0]}], "
                           "'animate': [{'key': 'goal', 'formula': 'vec3(0.5 * t, 0, 0)'}]}");
        QVERIFY(world.warnings().empty());
        stepTo(world, 20 * 60);
        VERIFY_NEAR(particleOf(world, "crowd").position.x, 10, 0.7);
    }

    void whatCannotWorkIsNamed() {
        const auto problemOf = [](const std::string& objects) {
            const World world = worldOf(plane, objects);
            return toText((world.problems().empty() ? world.warnings() : world.problems()).at(0));
        };
        VERIFY_CONTAINS(problemOf("{'type': 'crowd'}"), "it has no goal");
        VERIFY_CONTAINS(
            problemOf(
                "{'type': 'crowd', 'goal': [0, 0], 'region': {'min': [0, 0], 'max': [2, 2]}}"),
            "of its 100 agents fit");
        VERIFY_CONTAINS(
            problemOf(wallWithDoor(0) +
                      "{'type': 'crowd', 'goal': [5, 0], 'agents': [{'position': [-5, 0]}]}"),
            "1 of its agents has no way");
        VERIFY_CONTAINS(
            problemOf(block({2, -3, -1}, {8, 3, 1}) + "{'type': 'crowd', 'goal': [5, 0]}"),
            "is not on walkable ground");
    }

    void agentsStartWhereTheyHaveAWay() {
        const World world = worldOf(plane, wallWithDoor(0) + "{'type': 'crowd', 'goal': [5, 0]}");
        QVERIFY(std::ranges::all_of(batchOf(world, "crowd").particles,
                                    [](const Particle& agent) { return agent.position.x > 0; }));
        QCOMPARE(deepestAgentOverlap(world), 0);
    }

    void aCopyAndOtherThreadsGiveTheSameRun() {
        const auto hashWith = [](int threads, bool restores) {
            World world = worldOf(
                plane, wallWithDoor(3) +
                           "{'type': 'crowd', 'count': 2500, 'radius': 0.1, 'goal': [9, 0]}");
            withThreads(threads, [&] {
                stepTo(world, 20);
                if (const WorldState copy = world.state(); restores) {
                    stepTo(world, 30);
                    world.restore(copy);
                }
                stepTo(world, 40);
            });
            return world.state().hash();
        };
        QCOMPARE(hashWith(3, true), hashWith(1, false));
    }
};

SHOAL_TEST(CrowdTest)

} // namespace shoal::test

#include "crowd_test.moc"
