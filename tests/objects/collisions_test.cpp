#include "core/text.h"
#include "support/scenes.h"
#include "support/suite.h"

namespace shoal::test {
namespace {

const std::string weightless =
    "'gravity': [0, 0, 0], 'bounds': {'min': [-3, -3, -3], 'max': [3, 3, 3]}";
const std::string mixedGas =
    "{'type': 'cloud', 'count': 4, 'radius': 0.5, 'mass': 50, 'speed': 3, 'restitution': 1},"
    "{'type': 'cloud', 'count': 150, 'radius': 0.1, 'speed': 2, 'restitution': 1}";

struct Totals {
    double energy = 0;
    Vec3 momentum{0};
    /// As a share of the two radii.
    double deepestOverlap = 0;
};

Totals totalsOf(const World& world) {
    const WorldSettings& settings = world.state().settings;
    Totals totals;
    std::vector<std::pair<Vec3, double>> spheres;
    for (const ParticleBatch& batch : world.state().particles.batches()) {
        totals.energy += batch.kineticEnergy();
        for (const Particle& particle : batch.particles) {
            totals.energy -= batch.material.mass * glm::dot(settings.gravity, particle.position);
            totals.momentum += batch.material.mass * particle.velocity;
            for (const auto& [center, radius] : spheres) {
                const double apart = glm::length(settings.offset(center, particle.position));
                totals.deepestOverlap =
                    std::max(totals.deepestOverlap, 1 - apart / (radius + batch.material.radius));
            }
            spheres.emplace_back(particle.position, batch.material.radius);
        }
    }
    return totals;
}

} // namespace

class CollisionsTest : public QObject {
    Q_OBJECT

private slots:
    void aHeadOnCollisionFollowsTheTextbookFromItsExactMoment() {
        for (const double e : {1.0, 0.5, 0.0}) {
            World world =
                worldOf(weightless,
                        concat("{'type': 'ball', 'name': 'a', 'position': [-1, 0], 'velocity': [3, "
                               "0], 'radius': 0.3, 'restitution': ",
                               e,
                               "}, {'type': 'ball', 'name': 'b', 'position': [1, 0], 'velocity': "
                               "[-1, 0], 'radius': 0.2, 'mass': 4, 'restitution': 1}"));
            stepTo(world, 45);
            const double common = (3.0 - 4) / 5;
            const double speed = common - e * (3 - common);
            VERIFY_NEAR(particleOf(world, "a").velocity.x, speed, 1e-12);
            VERIFY_NEAR(particleOf(world, "b").velocity.x, common - e * (-1 - common), 1e-12);
            VERIFY_NEAR(particleOf(world, "a").position.x, -1 + 3 * 0.375 + speed * 0.375, 1e-12);
        }
    }

    void twoMeetAcrossAWrappedEdgeOnlyIfBothCollide() {
        for (const bool collide : {true, false}) {
            World world = worldOf(
                weightless + ", 'boundary': 'wrap'",
                concat("{'type': 'ball', 'name': 'a', 'position': [2.5, 0], 'velocity': [1, 0], "
                       "'restitution': 1},"
                       "{'type': 'ball', 'position': [-2.95, 0], 'restitution': 1, 'collide': ",
                       collide ? "true}" : "false}"));
            stepTo(world, 60);
            VERIFY_NEAR(particleOf(world, "a").position.x, collide ? 2.85 : -2.5, 1e-12);
        }
    }

    void aBlowRunsDownARowWithinOneFrame() {
        std::string row =
            "{'type': 'ball', 'position': [-2, 0], 'velocity': [600, 0], 'restitution': 1}";
        for (int i = 0; i < 10; ++i) {
            row += concat(", {'type': 'ball', 'name': 'b", i, "', 'position': [", i * 0.7,
                          ", 0], 'restitution': 1}");
        }
        World world = worldOf(weightless + ", 'boundary': 'open'",
                              row + ", {'type': 'cloud', 'count': 2000, 'region': {'min': [0, 9, "
                                    "0], 'max': [90, 99, 90]}}");
        world.step();
        QCOMPARE(particleOf(world, "b9").velocity.x, 600);
        VERIFY_NEAR(particleOf(world, "b9").position.x, -2 + 10 + 10 * 0.2, 1e-9);
    }

    void anElasticGasKeepsItsEnergyAndNeverOverlaps_data() {
        QTest::addColumn<QString>("keys");
        for (const char* dimensions : {"2", "3"}) {
            for (const char* boundary : {"walls", "wrap", "open"}) {
                QTest::addRow("%sD %s", dimensions, boundary)
                    << QString(", 'dimensions': %1, 'boundary': '%2'").arg(dimensions, boundary);
            }
        }
    }

    void anElasticGasKeepsItsEnergyAndNeverOverlaps() {
        QFETCH(QString, keys);
        World world = worldOf(weightless + keys.toStdString(), mixedGas);
        const Totals first = totalsOf(world);
        const double heavy = *metricOf(world, "cloud", "kinetic_energy");
        for (; world.frame() < 200; stepTo(world, world.frame() + 10)) {
            const Totals now = totalsOf(world);
            VERIFY_NEAR(now.energy, first.energy, 1e-8);
            VERIFY_NEAR(now.deepestOverlap, 0, 1e-9);
            QVERIFY(keys.contains("walls") || nearlyEqual(now.momentum, first.momentum));
        }
        QVERIFY(*metricOf(world, "cloud", "kinetic_energy") < 0.97 * heavy);
    }

    void underGravityItKeepsItsEnergyToo() {
        World world = worldOf("'bounds': {'min': [-2, 0, -2], 'max': [2, 6, 2]}", mixedGas);
        const double first = totalsOf(world).energy;
        stepTo(world, 300);
        VERIFY_NEAR(totalsOf(world).energy / first, 1, 1e-9);
    }

    void aBallDroppedOnOneThatRestsBouncesOffIt() {
        World world =
            worldOf("", "{'type': 'ball', 'position': [0, 0.1], 'restitution': 1}, {'type': "
                        "'ball', 'name': 'top', 'position': [0, 2], 'restitution': 1}");
        const double first = totalsOf(world).energy;
        stepTo(world, 50);
        QVERIFY(particleOf(world, "top").velocity.y > 0);
        VERIFY_NEAR(totalsOf(world).energy, first, 1e-6);
    }

    void everyIndexGivesTheSameHash() {
        for (const char* keys : {"'boundary': 'walls'", "'boundary': 'wrap', 'dimensions': 2"}) {
            std::vector<std::uint64_t> hashes;
            for (const char* index :
                 {"auto", "array", "binary_tree", "power_tree", "grid", "sweep"}) {
                World world = worldOf(
                    concat("'bounds': {'min': [-4, 0, -2], 'max': [4, 8, 2]}, 'spatial_index': '",
                           index, "', ", keys),
                    mixedGas + ", {'type': 'cloud', 'restitution': 0.3}, {'type': 'probe', "
                               "'query': 'nearest'}");
                stepTo(world, 150);
                hashes.push_back(world.hash());
            }
            QCOMPARE(std::ranges::count(hashes, hashes[0]), 6);
        }
    }

    void twoBallsInOnePlacePartWithoutSpeed() {
        World world = worldOf(weightless, "{'type': 'ball'}, {'type': 'ball'}");
        stepTo(world, 10);
        VERIFY_NEAR(totalsOf(world).deepestOverlap, 0, 0.01);
        QCOMPARE(totalsOf(world).energy, 0);
    }

    void anInelasticHeapComesToRestAndKeepsItsVolume() {
        World world =
            worldOf("'bounds': {'min': [-0.6, 0, -0.6], 'max': [0.6, 5, 0.6]}",
                    "{'type': 'cloud', 'count': 120, 'restitution': 0.3, 'friction': 0.5}");
        stepTo(world, 900);
        VERIFY_NEAR(totalsOf(world).deepestOverlap, 0, 0.005);
        VERIFY_NEAR(*metricOf(world, "cloud", "kinetic_energy"), 0, 120 * 0.01 * 0.01 / 2);
        // Packed as tightly as spheres can be, 120 of them would stand 0.47 m high. With friction
        // in so narrow a box they may fill as little as 0.38 of it, and stand 0.92 m high.
        const double meanHeight = totalsOf(world).energy / (120 * 9.81);
        QVERIFY(meanHeight > 0.47 / 2 && meanHeight < 0.92 / 2);
    }

    /// Grains that cannot roll would lock between the piston and the floor, and be crushed.
    void aPistonPloughsThroughSandWithoutJamming() {
        World world = worldOf(
            "'dimensions': 2, 'bounds': {'min': [-3, 0, 0], 'max': [3, 4, 0]}",
            "{'type': 'cloud', 'count': 200, 'radius': 0.1, 'restitution': 0.2, 'friction': 0.5}, "
            "{'type': 'obstacle', 'shape': 'sphere', 'radius': 0.6, 'position': [-1.5, 1.1], "
            "'motion': {'kind': 'shuttle', 'to': [1.5, 1.1], 'period': 6}}");
        stepTo(world, 300);
        QVERIFY(world.warnings().empty());
        VERIFY_NEAR(totalsOf(world).deepestOverlap, 0, 0.05);
    }

    void aHeapThatIsRainedOnDoesNotDependOnWhatTheIndexRemembers() {
        const auto heap = [] {
            return worldOf("'dimensions': 2, 'bounds': {'min': [-6, 0], 'max': [6, 6]}",
                           "{'type': 'cloud', 'count': 600, 'restitution': 0, 'friction': 1}, "
                           "{'type': 'emitter', 'position': [0, 3], 'rate': 0.5, 'speed': 0, "
                           "'lifetime': 0, 'collide': true}");
        };
        World kept = heap();
        World forgetful = heap();
        stepTo(kept, 1000);
        for (; forgetful.frame() < 1000; forgetful.dropCaches()) {
            forgetful.step();
        }
        QCOMPARE(forgetful.hash(), kept.hash());
    }

    void aCloudStartsInsideItsRegionClearOfEarlierParticles() {
        const World world = worldOf(
            "'dimensions': 2",
            "{'type': 'ball', 'position': [2, 2], 'radius': 1}, {'type': 'cloud', 'count': 160,"
            "'speed': 2, 'velocity': [5, 0], 'region': {'min': [0, 0], 'max': [4, 4]}}");
        QCOMPARE(totalsOf(world).deepestOverlap, 0);
        const std::vector<Particle>& cloud = world.state().particles.batches()[1].particles;
        QCOMPARE(cloud.size(), 160U);
        for (const Particle& particle : cloud) {
            QVERIFY(glm::clamp(particle.position, Vec3(0.1, 0.1, 0), Vec3(3.9, 3.9, 0)) ==
                    particle.position);
            VERIFY_NEAR(glm::distance(particle.velocity, Vec3(5, 0, 0)), 2, 1e-12);
        }
    }

    void aCloudThatCannotFitIsNamedAndLeftOut() {
        for (const char* count : {"60", "5000"}) {
            World world = worldOf(
                weightless,
                concat("{'type': 'cloud', 'name': 'crowd', 'radius': 1, 'count': ", count, "}"));
            VERIFY_CONTAINS(toText(world.problems().at(0)), "object \"crowd\"");
            QCOMPARE(metricOf(world, "world", "count"), 0.0);
            world.apply({Event::Kind::Set, "crowd", "count", 5});
            QVERIFY(world.problems().empty() && metricOf(world, "world", "count") == 5.0);
        }
    }
};

SHOAL_TEST(CollisionsTest)

} // namespace shoal::test

#include "collisions_test.moc"
