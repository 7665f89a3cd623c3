#include "core/parallel.h"
#include "core/text.h"
#include "objects/flock/flock_gestures.h"
#include "support/scenes.h"
#include "support/suite.h"

namespace shoal::test {
namespace {

const std::string tank = "'bounds': {'min': [-6, 0, -2], 'max': [6, 4, 2]}";
const std::string school = "{'type': 'flock', 'count': 40, 'follow': 'roadmap',"
                           "'region': {'min': [-6, 0, -2], 'max': [-4, 4, 2]}},";

/// Across the tank, with a slit of that width.
std::string wall(double slit) {
    std::string boxes;
    for (const double side : {-1, 1}) {
        boxes +=
            concat("{'type': 'obstacle', 'shape': 'box', 'size': [0.5, 5, 4], 'position': [0, 2, ",
                   side * (2 + slit / 2), "]},");
    }
    return boxes;
}

std::string warningsOf(const World& world) {
    std::string all;
    for (const Problem& warning : world.warnings()) {
        all += warning.cause;
    }
    return all;
}

const std::vector<Particle>& boidsOf(const World& world) {
    return world.state().particles.batches().front().particles;
}

} // namespace

class FlockTest : public QObject {
    Q_OBJECT

private slots:
    void aSchoolPassesASlitNarrowerThanItsAvoidanceAndSettlesInACorner() {
        for (const int dimensions : {2, 3}) {
            World world =
                worldOf(concat(tank, ", 'dimensions': ", dimensions),
                        school +
                            (dimensions == 3 ? wall(0.7)
                                             : "{'type': 'obstacle', 'shape': 'box', 'position': "
                                               "[0, 0], 'size': [0.5, 7, 1]},") +
                            "{'type': 'roadmap', 'goal': [5.9, 0.1, 1.9], 'clearance': 0.15}");
            stepTo(world, 900);
            QCOMPARE(metricOf(world, "flock", "arrived"), 1.0);
            QVERIFY(std::ranges::all_of(boidsOf(world),
                                        [](const Particle& boid) { return boid.position.x > 2; }));
        }
    }

    void noBoidEntersAnObstacleEvenWithoutAvoidance() {
        World world = worldOf(
            tank, "{'type': 'flock', 'count': 60, 'avoidance': 0, 'slide': 0, 'max_speed': 30, "
                  "'centering': 5},"
                  "{'type': 'obstacle', 'shape': 'sphere', 'position': [0, 2, 0], 'radius': 1.5}");
        while (world.frame() < 200) {
            world.step();
            for (const Particle& boid : boidsOf(world)) {
                QVERIFY(glm::distance(boid.position, Vec3(0, 2, 0)) > 1.5 + 0.08 - 1e-6);
            }
        }
        QVERIFY(metricOf(world, "flock", "obstacle_contacts") > 0);
    }

    void aGoalThatCannotBeReachedIsExplained() {
        const std::string roadmap = "{'type': 'roadmap', 'goal': ";
        VERIFY_CONTAINS(warningsOf(worldOf(tank, school + wall(0.1) + roadmap + "[5, 2, 0]}")),
                        "more nodes or less clearance");
        VERIFY_CONTAINS(warningsOf(worldOf(tank, school + wall(2) + roadmap + "[0, 2, 1.5]}")),
                        "inside an obstacle");
        QCOMPARE(warningsOf(worldOf(tank, school + wall(2) + roadmap + "[5, 2, 0]}")), "");
    }

    void boidsFindTheWayThatIsOpenedInAMaze() {
        World world =
            worldOf("'dimensions': 2, 'bounds': {'min': [0, -3], 'max': [7, 0]}",
                    "{'type': 'flock', 'count': 20, 'follow': 'maze', 'region': {'min': [0, -1], "
                    "'max': [1, 0]}},"
                    "{'type': 'maze', 'rows': ['...@...', '...@...', '...@...'], 'goal': [6, 0]}");
        stepTo(world, 60);
        VERIFY_CONTAINS(warningsOf(world), "no way");
        world.apply({Event::Kind::Set, "maze", "rows", json("['...@...', '...@...', '.......']")});
        stepTo(world, 600);
        QCOMPARE(metricOf(world, "flock", "arrived"), 1.0);
    }

    void aLureDrawsTheSchoolAndAScareDrivesItOff() {
        for (const double strength : {1, -1}) {
            World world = worldOf(tank, "{'type': 'flock', 'count': 30, 'centering': 0, 'region': "
                                        "{'min': [-2, 0, -2], 'max': [2, 4, 2]}}");
            world.apply(gestureEvent("flock", Lure{{4, 2, 0}, strength, 30}));
            stepTo(world, 400);
            QVERIFY(std::ranges::all_of(boidsOf(world), [&](const Particle& boid) {
                return boid.position.x * strength > 1;
            }));
        }
    }

    void backgroundWorkAndThreadsChangeNoResult() {
        const auto run = [](int threads, bool dropsJobs) {
            World world = worldOf(
                tank, "{'type': 'flock', 'count': 2100, 'follow': 'roadmap', 'view_radius': 0.3},"
                      "{'type': 'obstacle', 'name': 'rock'}, {'type': 'roadmap', 'nodes': 2000}");
            withThreads(threads, [&] {
                while (world.frame() < 16) {
                    if (world.frame() % 5 == 1) {
                        world.apply(newGoalEvent("roadmap"));
                        world.apply({Event::Kind::Set, "rock", "position[0]", world.time()});
                    }
                    world.step();
                    if (dropsJobs) {
                        world.dropCaches();
                    }
                }
            });
            return world.hash();
        };
        QCOMPARE(run(3, true), run(1, false));
    }
};

SHOAL_TEST(FlockTest)

} // namespace shoal::test

#include "flock_test.moc"
