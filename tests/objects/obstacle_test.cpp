#include "core/parallel.h"
#include "core/text.h"
#include "support/scenes.h"
#include "support/suite.h"

#include <glm/trigonometric.hpp>

namespace shoal::test {
namespace {

const std::string noGravity =
    "'gravity': [0, 0], 'bounds': {'min': [-9, -9, -9], 'max': [9, 9, 9]}";
const std::string basin = "{'type': 'obstacle', 'shape': 'mesh', 'file': 'example:basin.obj'}";

bool anyOverlapsAnObstacle(const World& world, const std::function<double(const Vec3&)>& distance) {
    const ParticleBatch& batch = world.state().particles.batches().back();
    return std::ranges::any_of(batch.particles, [&](const Particle& particle) {
        return distance(particle.position) < batch.material.radius * 0.99;
    });
}

} // namespace

class ObstacleTest : public QObject {
    Q_OBJECT

private slots:
    void aBallGlancesOffASphereAsGeometrySays() {
        World world = worldOf(
            noGravity, "{'type': 'ball', 'position': [-5, 1], 'velocity': [7, 0], 'radius': 0.5, "
                       "'restitution': 1}, {'type': 'obstacle', 'shape': 'sphere', 'radius': 1.5}");
        stepTo(world, 60);
        const Vec3 heading(-0.5, std::sqrt(0.75), 0);
        QVERIFY(nearlyEqual(particleOf(world, "ball").velocity, heading * 7.0, 1e-4));
        QVERIFY(nearlyEqual(particleOf(world, "ball").position,
                            Vec3(-std::sqrt(3), 1, 0) + heading * (2 + std::sqrt(3)), 1e-4));
    }

    void onASlopeItSticksOrSlidesByCoulombsLaw() {
        const double slope = glm::radians(30.0);
        for (const char* contact : {"impulse", "penalty"}) {
            for (const double friction : {0.0, 0.3, 0.6}) {
                World world =
                    worldOf("'boundary': 'open'",
                            concat("{'type': 'group', 'rotation': [0, 0, 30], 'children': "
                                   "[{'type': 'obstacle', 'size': [40, 2, 2]}, {'type': 'ball', "
                                   "'position': [0, 1.1], 'restitution': 0, 'contact': '",
                                   contact, "', 'friction': ", friction, "}]}"));
                stepTo(world, 60);
                const double speed =
                    9.81 * std::max(0.0, std::sin(slope) - friction * std::cos(slope));
                VERIFY_NEAR(glm::length(particleOf(world, "ball").velocity), speed,
                            QString(contact) == "impulse" ? 1e-9 : 0.02);
            }
        }
    }

    void aSliderLeavesADomeAtTwoThirdsOfItsHeight() {
        World world =
            worldOf("'boundary': 'open'",
                    "{'type': 'obstacle', 'shape': 'sphere', 'radius': 2.9}, {'type': 'ball', "
                    "'position': [0, 3], 'velocity': [0.05, 0], 'restitution': 0}");
        stepTo(world, 300);
        // It then has v² = 2gR/3, of which 2/3 of v is level.
        VERIFY_NEAR(particleOf(world, "ball").velocity.x, std::sqrt(2 * 9.81) * 2 / 3, 0.03);
    }

    void aMovingObstacleStrikesAndCarries() {
        const std::string mover = "{'type': 'obstacle', 'size': [4, 2, 4], 'motion': {'kind': "
                                  "'shuttle', 'to': [8, 0], 'period': 8}}";
        World struck = worldOf(
            noGravity, mover + ", {'type': 'ball', 'position': [3, 0], 'restitution': 0.5}");
        stepTo(struck, 60);
        VERIFY_NEAR(particleOf(struck, "ball").velocity.x, 3, 1e-9);
        World carried =
            worldOf("", mover + ", {'type': 'ball', 'position': [0, 1.1], 'friction': 0.5}");
        stepTo(carried, 120);
        VERIFY_NEAR(particleOf(carried, "ball").position.x, 4 - 4 / (2 * 0.5 * 9.81), 1e-4);
    }

    /// The table rises 2 cm at 2.4 m/s, and the ball flies on when it turns back.
    void aTableThatShakesOnceAFrameThrowsABall() {
        World world = worldOf("", "{'type': 'obstacle', 'size': [4, 2, 4], 'motion': {'kind': "
                                  "'shuttle', 'to': [0, 0.02], 'period': 0.016666666666666666}}, "
                                  "{'type': 'ball', 'position': [0, 1.1], 'restitution': 0}");
        stepTo(world, 12);
        const double flight = world.time() - 1.0 / 120;
        VERIFY_NEAR(particleOf(world, "ball").position.y,
                    1.12 + 2.4 * flight - 9.81 * flight * flight / 2, 1e-9);
    }

    void aBallSlidesOverTheSeamsOfFlushBoxes() {
        std::string tiles;
        for (int i = 0; i < 60; ++i) {
            tiles +=
                concat(", {'type': 'obstacle', 'size': [1, 1, 4], 'position': [", i, ", 0.5]}");
        }
        for (const auto& [contact, height] :
             {std::pair("impulse", 1.1), {"penalty", 1.1 - 9.81 / 1e4}}) {
            World world = worldOf("'boundary': 'open'",
                                  concat("{'type': 'ball', 'velocity': [50, 0], 'position': [0, ",
                                         height, "], 'contact': '", contact, "'}", tiles));
            stepTo(world, 60);
            QVERIFY(nearlyEqual(particleOf(world, "ball").position, {50, height, 0}, 1e-6));
        }
    }

    void inAWrappedWorldAnObstacleActsAndIsDrawnAcrossTheEdge() {
        World world = worldOf(
            noGravity + ", 'boundary': 'wrap'",
            "{'type': 'obstacle', 'shape': 'sphere', 'position': [-9, 0], 'radius': 2}, "
            "{'type': 'ball', 'position': [5, 0], 'velocity': [3.8, 0], 'restitution': 0.5}");
        stepTo(world, 90);
        VERIFY_NEAR(particleOf(world, "ball").position.x, 5, 1e-4);
        const std::vector<MeshInstance> meshes = world.describe()->pictures.at(0).meshes;
        QVERIFY(meshes.size() == 2 && meshes[1].placement.origin == Vec3(9, 0, 0));
    }

    void forNodesTheEdgeOfAWrappedWorldIsAWall() {
        World world =
            worldOf("'boundary': 'wrap'",
                    "{'type': 'spring_mesh', 'name': 'mesh', 'nodes': [{'position': [0, 1]}], "
                    "'restitution': 0}, "
                    "{'type': 'cloth', 'position': [2, 3], 'rotation': [-90, 0, 0], "
                    "'pins': 'none', 'resolution': [3, 3]}");
        stepTo(world, 120);
        VERIFY_NEAR(particleOf(world, "mesh").position.y, 0.1, 1e-9);
        VERIFY_NEAR(particleOf(world, "cloth").position.y, 0.02, 1e-9);
    }

    void oneThatIsSetElsewhereMovesBodiesOutWithoutSpeed() {
        World world = worldOf(
            noGravity,
            "{'type': 'obstacle', 'shape': 'sphere', 'position': [5, 5]}, {'type': 'ball'}");
        world.apply({Event::Kind::Set, "obstacle", "position", json("[0.2, 0]")});
        stepTo(world, 10);
        QVERIFY(nearlyEqual(particleOf(world, "ball").position, {-0.9, 0, 0}) &&
                particleOf(world, "ball").velocity == Vec3(0));
    }

    void bodiesStartOutsideObstaclesThatAreListedAfterThem() {
        const World world =
            worldOf("", "{'type': 'ball', 'position': [0, 0.2]}, {'type': 'cloud', 'count': 500}, "
                        "{'type': 'obstacle', 'size': [16, 16, 16], 'position': [0, 7]}");
        const auto distance = [](const Vec3& point) {
            return Box{{-8, -1, -8}, {8, 15, 8}}.distanceTo(point);
        };
        QVERIFY(!anyOverlapsAnObstacle(world, distance));
        QVERIFY(distance(particleOf(world, "ball").position) > 0.099 &&
                particleOf(world, "ball").position.y >= 0.1);
    }

    void onlyASolidMeshTurnsOutWhatStartsInIt() {
        for (const bool solid : {true, false}) {
            const World world = worldOf(
                "",
                concat("{'type': 'ball', 'position': [0, 2], 'radius': 0.02}, {'type': 'obstacle', "
                       "'shape': 'mesh', 'file': 'example:basin.obj', 'scale': 2, 'solid': ",
                       solid ? "true}" : "false}"));
            QCOMPARE(particleOf(world, "ball").position != Vec3(0, 2, 0), solid);
        }
    }

    void aFastGasNeverLeavesAMeshThatIsOnlyASurface() {
        for (const char* keys : {"'collide': false", "'collide': true",
                                 "'contact': 'penalty', 'contact_stiffness': 50"}) {
            World world = worldOf(
                noGravity,
                concat("{'type': 'obstacle', 'shape': 'mesh', 'file': 'example:basin.obj', "
                       "'solid': false},"
                       "{'type': 'cloud', 'count': 20, 'radius': 0.02, 'speed': 40, 'restitution': "
                       "1, 'region': {'min': [-0.3, 0.6, -0.3], 'max': [0.3, 1.4, 0.3]}, ",
                       keys, "}"));
            stepTo(world, 60);
            const WorldState inside = world.state();
            world.apply({Event::Kind::Set, "obstacle", "solid", true});
            for (std::uint32_t id = 0; id < 20; ++id) { // Each is moved out, so each was in.
                QVERIFY(world.state().particles.batches()[0].find(id)->position !=
                        inside.particles.batches()[0].find(id)->position);
            }
        }
    }

    void aHeapRestsInABowl() {
        World world = worldOf(
            "",
            basin +
                ", {'type': 'cloud', 'count': 150, 'radius': 0.08, 'restitution': 0.2, 'friction': "
                "0.5, 'region': {'min': [-1.8, 2.3, -1.8], 'max': [1.8, 2.8, 1.8]}}");
        stepTo(world, 400);
        QVERIFY(!anyOverlapsAnObstacle(world, [](const Vec3& point) { return point.y - 1.85; }));
        VERIFY_NEAR(*metricOf(world, "cloud", "kinetic_energy"), 0, 150 * 0.02 * 0.02 / 2);
    }

    void aMazesWallsHoldAGasInTwoAndThreeDimensions() {
        for (const int dimensions : {2, 3}) {
            const double side = dimensions == 2 ? -1 : 1;
            World world = worldOf(
                concat("'gravity': [0, 0], 'bounds': {'min': [-9, ", dimensions == 2 ? -9 : 0,
                       ", -9], 'max': [9, 1, 9]}, 'dimensions': ", dimensions),
                concat("{'type': 'maze', 'rows': ['@@@@', '@..@', '@.@@', '@@@.']}, {'type': "
                       "'emitter', 'position': ",
                       dimensions == 2 ? "[1.5, -1.5]" : "[1.5, 0.5, 1.5]",
                       ", 'spread': 180, 'speed': 90, 'radius': 0.05, 'restitution': 1}"));
            stepTo(world, 60);
            VERIFY_NEAR(*metricOf(world, "emitter", "kinetic_energy"), 100 * 90 * 90 / 2.0, 1e-3);
            for (const Particle& particle : world.state().particles.batches()[0].particles) {
                const Vec2 cell =
                    glm::floor(Vec2(particle.position.x, side * particle.position[dimensions - 1]));
                QVERIFY(cell == Vec2(1, 1) || cell == Vec2(2, 1) || cell == Vec2(1, 2));
            }
        }
    }

    void manyObstaclesAndThreadsChangeNothing() {
        std::string far;
        for (int i = 0; i < 60; ++i) {
            far += concat(", {'type': 'obstacle', 'position': [", 20 + i, ", 0]}");
        }
        const std::string rain =
            basin + ", {'type': 'cloud', 'count': 1500, 'collide': false, 'friction': 0.2}";
        World alone = worldOf("", rain);
        World crowded = worldOf("", rain + far);
        withThreads(1, [&] { stepTo(alone, 120); });
        withThreads(5, [&] { stepTo(crowded, 120); });
        QVERIFY(std::ranges::equal(alone.state().particles.batches()[0].particles,
                                   crowded.state().particles.batches()[0].particles, {},
                                   &Particle::position, &Particle::position));
    }

    void aMissingFileIsNamedAndCanBeMended() {
        World world = worldOf("", "{'type': 'obstacle', 'shape': 'mesh', 'file': 'gone.obj'}");
        VERIFY_CONTAINS(toText(world.problems().at(0)), "\"gone.obj\" was not found");
        world.apply({Event::Kind::Set, "obstacle", "file", "example:basin.obj"});
        QVERIFY(world.problems().empty() && world.describe()->pictures.at(0).meshes.size() == 1);
        world.apply({Event::Kind::Set, "obstacle", "file", "lost.stl"});
        VERIFY_CONTAINS(toText(world.problems().at(0)), "lost.stl");
    }
};

SHOAL_TEST(ObstacleTest)

} // namespace shoal::test

#include "obstacle_test.moc"
