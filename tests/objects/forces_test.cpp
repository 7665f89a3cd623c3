#include "core/text.h"
#include "support/scenes.h"
#include "support/suite.h"

#include <numbers>

namespace shoal::test {
namespace {

const std::string openSpace = "'gravity': [0, 0], 'boundary': 'open'";

} // namespace

class ForcesTest : public QObject {
    Q_OBJECT

private slots:
    void eachFalloffFollowsItsLaw() {
        for (const auto& [falloff, pull] :
             {std::pair("inverse_square", 2.0), {"inverse", 8.0}, {"constant", 32.0}}) {
            for (const auto& [type, sign] : {std::pair("attractor", -1), {"repellor", 1}}) {
                World world =
                    worldOf(openSpace + ", 'frame_rate': 10000",
                            concat("{'type': 'ball', 'position': [0, 4], 'mass': 7}, {'type': '",
                                   type, "', 'strength': 32, 'falloff': '", falloff, "'}"));
                world.step();
                VERIFY_NEAR(particleOf(world, "ball").velocity.y * 10000, sign * pull, 1e-9);
            }
        }
    }

    void anEccentricOrbitClosesAtKeplersPeriod() {
        // From r = 4 at 0.6 of the circular speed, so a = 4 / (2 - 0.36).
        const double period = 2 * std::numbers::pi * std::sqrt(std::pow(4 / 1.64, 3) / 36);
        for (const char* company : {"", ", {'type': 'ball', 'position': [900, 0]}"}) {
            World world = worldOf(concat(openSpace, ", 'frame_rate': ", 100 / period),
                                  concat("{'type': 'ball', 'position': [4, 0], 'velocity': [0, "
                                         "1.8]}, {'type': 'attractor', 'strength': 36}",
                                         company));
            stepTo(world, 1000);
            VERIFY_NEAR(glm::distance(particleOf(world, "ball").position, Vec3(4, 0, 0)), 0, 0.05);
        }
    }

    void aFallThroughASourceComesBackToItsStart() {
        for (const char* softening : {"0.1", "0"}) {
            for (const char* company : {"", ", {'type': 'ball', 'position': [0, 900]}"}) {
                World world = worldOf(
                    openSpace,
                    concat(
                        "{'type': 'ball', 'position': [5, 0]}, {'type': 'attractor', 'softening': ",
                        softening, "}", company));
                stepTo(world, 1200);
                double widest = 0;
                while (world.frame() < 1800) {
                    world.step();
                    widest = std::max(widest, particleOf(world, "ball").position.x);
                }
                VERIFY_NEAR(widest, 5, 1e-3);
            }
        }
    }

    void insideTheSofteningABallSwingsHarmonically() {
        World world = worldOf(openSpace, "{'type': 'ball', 'position': [1, 0]}, {'type': "
                                         "'attractor', 'strength': 32, 'softening': 2}");
        stepTo(world, 100);
        VERIFY_NEAR(particleOf(world, "ball").position.x, std::cos(2 * world.time()), 1e-3);
    }

    void anElasticCloudRoundAnAttractorKeepsItsEnergy() {
        World world = worldOf(
            "'gravity': [0, 0]",
            "{'type': 'attractor', 'position': [0, 10]}, {'type': 'cloud', 'restitution': 1}");
        const double first = *metricOf(world, "cloud", "total_energy");
        stepTo(world, 600);
        VERIFY_NEAR(*metricOf(world, "cloud", "total_energy") / first, 1, 1e-3);
    }

    void anOrbitThatIsTooTightToFollowIsReported() {
        World world = worldOf(
            openSpace,
            "{'type': 'ball', 'position': [1e-5, 0]}, {'type': 'attractor', 'softening': 0}");
        world.step();
        VERIFY_CONTAINS(toText(world.warnings().at(0)),
                        "object \"ball\": after frame 0 the force on it changed too quickly");
    }

    void anEccentricBinaryKeepsItsEnergy() {
        World world = worldOf(
            openSpace, "{'type': 'attractor', 'name': 'p', 'strength': 16, 'rides': 'a'}, {'type': "
                       "'attractor', 'strength': 16, 'rides': 'b'},"
                       "{'type': 'ball', 'name': 'a', 'position': [1, 0], 'velocity': [0, 0.8], "
                       "'collide': false}, "
                       "{'type': 'ball', 'name': 'b', 'position': [-1, 0], 'velocity': [0, -0.8]}");
        for (; world.frame() < 600; stepTo(world, world.frame() + 7)) {
            VERIFY_NEAR(*metricOf(world, "world", "total_energy"), 0.64 - 16.0 / 2, 0.02);
        }
    }

    /// In the medium a ball loses drag / mass of its speed for each metre, whichever way it goes.
    void aBounceInAMediumDoesNotDependOnTheFrameRate() {
        for (const int frameRate : {1, 60, 1000}) {
            World world = worldOf(concat("'gravity': [0, 0], 'frame_rate': ", frameRate),
                                  "{'type': 'ball', 'position': [8.9, 5], 'velocity': [20, 0], "
                                  "'restitution': 0.5}, {'type': 'medium', 'drag': 5}");
            stepTo(world, 4 * FrameIndex(frameRate));
            VERIFY_NEAR(particleOf(world, "ball").position.x, 9.9 - 0.5 * (20 - 5) / 5, 1e-3);
        }
    }

    void aVortexFollowsRankinesProfile() {
        for (const auto& [world, distance, expected] : {std::tuple("", 1, Vec3(-1.5, 2.5, -4)),
                                                        {"", 8, Vec3(-0.75, 2.5 / 16, -2)},
                                                        {", 'dimensions': 2", 2, Vec3(-3, 8, 0)}}) {
            World run = worldOf(concat(openSpace, ", 'frame_rate': 10000", world),
                                concat("{'type': 'ball', 'mass': 2, 'position': [", distance,
                                       ", 0]}, {'type': 'vortex', 'strength': 16, 'radius': 2, "
                                       "'inflow': 6, 'lift': 5}"));
            run.step();
            QVERIFY(nearlyEqual(particleOf(run, "ball").velocity * 10000.0, expected));
        }
    }

    void aParticleAtTheVeryCentreStaysFinite() {
        World world = worldOf(openSpace, "{'type': 'ball'}, {'type': 'attractor', 'softening': 0}");
        stepTo(world, 10);
        QVERIFY(particleOf(world, "ball").position == Vec3(0));
    }

    void twoBallsThatCarryAttractorsCircleEachOther() {
        World world = worldOf(
            openSpace, "{'type': 'attractor', 'name': 'p', 'strength': 16, 'rides': 'a'}, {'type': "
                       "'attractor', 'strength': 16, 'rides': 'b'},"
                       "{'type': 'ball', 'name': 'a', 'position': [1, 0], 'velocity': [0, 2]}, "
                       "{'type': 'ball', 'name': 'b', 'position': [-1, 0], 'velocity': [0, -2]}");
        stepTo(world, 600);
        const Vec3 place = particleOf(world, "a").position;
        VERIFY_NEAR(glm::distance(place, Vec3(std::cos(20), std::sin(20), 0)), 0, 0.02);
        QVERIFY(nearlyEqual(place, -particleOf(world, "b").position));
    }

    void aForceActsOnlyOnWhatItNamesEvenAfterARename() {
        World world =
            worldOf(openSpace,
                    "{'type': 'wind', 'force': [3, 0], 'rotation': [0, 0, 90], 'affects': ['g']}, "
                    "{'type': 'group', 'name': 'g', 'children': [{'type': 'ball', 'name': 'leaf', "
                    "'mass': 0.5}]}, {'type': 'ball', 'name': 'stone', 'position': [5, 0]}");
        world.apply({Event::Kind::Set, "g", "name", "tree"});
        stepTo(world, 60);
        QVERIFY(nearlyEqual(particleOf(world, "leaf").position, {0, 3, 0}));
        QVERIFY(particleOf(world, "stone").velocity == Vec3(0));
    }

    void turbulenceScattersParticlesRoundTheMeanWind() {
        World world = worldOf(openSpace + ", 'dimensions': 2",
                              "{'type': 'wind', 'force': [2, 0], 'turbulence': 1, 'gust_size': 1}, "
                              "{'type': 'cloud', 'count': 500, 'radius': 0.01, 'collide': false}");
        stepTo(world, 30);
        Vec3 mean(0);
        double widest = 0;
        for (const Particle& particle : world.state().particles.batches()[0].particles) {
            mean += particle.velocity / 500.0;
            widest = std::max(widest, std::abs(particle.velocity.y));
            QCOMPARE(particle.position.z, 0);
        }
        VERIFY_NEAR(glm::distance(mean, Vec3(1, 0, 0)), 0, 0.06);
        QVERIFY(widest > 0.3 && widest < 1);
    }

    void aMediumIsExactAtAnyDrag() {
        for (const double drag : {1e-6, 0.5, 400.0, 1e12}) {
            World world = worldOf(
                "'boundary': 'open'",
                concat(
                    "{'type': 'ball', 'mass': 2, 'velocity': [6, 0]}, {'type': 'medium', 'drag': ",
                    drag, "}"));
            stepTo(world, 60);
            const double share = -std::expm1(-drag / 2) / (drag / 2);
            VERIFY_NEAR(particleOf(world, "ball").position.x, 6 * share, 1e-9);
            VERIFY_NEAR(particleOf(world, "ball").velocity.y, -9.81 * share, 1e-9);
        }
    }

    void aPoolTakesTheSameSpeedOffForEachMetre() {
        World world = worldOf(
            openSpace, "{'type': 'ball', 'velocity': [20, 0]}, {'type': 'medium', 'drag': 4, "
                       "'region': {'min': [2.1, -1, -1], 'max': [5.1, 1, 1]}}");
        stepTo(world, 120);
        VERIFY_NEAR(particleOf(world, "ball").velocity.x, 20 - 4 * 3, 1e-4);
    }

    void theOverlayPointsAtAnAttractor() {
        const World world = worldOf("", "{'type': 'attractor', 'position': [1, 5, 2]}");
        QVERIFY(world.describe()->fieldArrows.empty());
        const std::vector<Line> arrows = world.describe({}, {.showForces = true})->fieldArrows;
        QVERIFY(arrows.size() > 100);
        for (const Line& arrow : arrows) {
            QVERIFY(nearlyEqual(direction(arrow.to - arrow.from),
                                direction(Point(1, 5, 2) - (arrow.from + arrow.to) / 2.0F), 1e-4));
        }
    }
};

SHOAL_TEST(ForcesTest)

} // namespace shoal::test

#include "forces_test.moc"
