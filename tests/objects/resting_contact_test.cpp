#include "core/text.h"
#include "support/scenes.h"
#include "support/suite.h"

namespace shoal::test {
namespace {

/// Returns the deepest overlap of any two particles, as a share of the smaller one's diameter.
double deepestOverlapIn(const World& world) {
    std::vector<std::pair<Vec3, double>> spheres;
    double deepest = 0;
    for (const ParticleBatch& batch : world.state().particles.batches()) {
        const double own = batch.material.radius;
        for (const Particle& particle : batch.particles) {
            for (const auto& [center, radius] : spheres) {
                deepest =
                    std::max(deepest, (radius + own - glm::distance(center, particle.position)) /
                                          (2 * std::min(radius, own)));
            }
            spheres.emplace_back(particle.position, own);
        }
    }
    return deepest;
}

std::string ballAt(const std::string& name, const Vec3& position, const std::string& keys) {
    return concat("{'type': 'ball', 'name': '", name, "', 'position': ", toText(position), ", ",
                  keys, "}");
}

} // namespace

/// Balls that rest on each other, or that meet slowly, at once, or with very unequal masses.
class RestingContactTest : public QObject {
    Q_OBJECT

private slots:
    void aHeavyBallComesToRestOnALightOne() {
        for (const double mass : {1e3, 1e6, 1e9}) {
            World world = worldOf("", ballAt("light", {0, 0.1, 0}, "'mass': 1") + ", " +
                                          ballAt("heavy", {0, 2, 0}, concat("'mass': ", mass)));
            while (world.frame() < 120) {
                world.step();
                VERIFY_NEAR(deepestOverlapIn(world), 0, 0.005);
            }
            VERIFY_NEAR(particleOf(world, "heavy").position.y, 0.3, 1e-3);
            VERIFY_NEAR(particleOf(world, "heavy").velocity.y, 0, 1e-4);
            QVERIFY(world.warnings().empty());
        }
    }

    /// Galperin's billiard: the light ball goes to and fro 3141 times, and hands all energy back.
    void elasticBallsOfAMillionToOneLoseNothing() {
        World world = worldOf(
            "'gravity': [0, 0]",
            ballAt("light", {-9, 5, 0}, "'restitution': 1") + ", " +
                ballAt("heavy", {-8, 5, 0}, "'restitution': 1, 'mass': 1e6, 'velocity': [-1, 0]"));
        stepTo(world, 300);
        VERIFY_NEAR(*metricOf(world, "world", "kinetic_energy"), 5e5, 1e-3);
        VERIFY_NEAR(particleOf(world, "heavy").velocity.x, 1, 1e-5);
    }

    void restitutionHoldsAtAnySpeed() {
        for (const double speed : {1e-4, 0.02, 0.15, 30.0}) {
            World world = worldOf("", ballAt("cue", {-0.2 - speed / 100, 0.1, 0},
                                             concat("'velocity': [", speed, ", 0]")) +
                                          ", " + ballAt("ball", {0, 0.1, 0}, "'mass': 1"));
            stepTo(world, 2);
            VERIFY_NEAR(particleOf(world, "ball").velocity.x / speed, 0.9, 1e-9);
        }
    }

    void aRowOfTouchingBallsPassesABlowOnPairByPair() {
        std::string row = ballAt("cue", {-0.3, 0.1, 0}, "'velocity': [2, 0], 'restitution': 0.9");
        for (int i = 0; i < 6; ++i) {
            row += ", " + ballAt(concat("b", i), {0.2 * i, 0.1, 0}, "'restitution': 0.9");
        }
        World world = worldOf("", row);
        stepTo(world, 30);
        VERIFY_NEAR(particleOf(world, "b5").velocity.x, 2 * std::pow(0.95, 6), 1e-9);
    }

    /// With both normals at 30° to the blow, momentum and energy leave the cue ball with −1/5 of
    /// it.
    void aBallThatHitsTwoAtOnceSendsThemOffAlike() {
        const std::string elastic = "'restitution': 1";
        World world = worldOf("'gravity': [0, 0]",
                              ballAt("cue", {0, 5, 0}, elastic + ", 'velocity': [1, 0]") + ", " +
                                  ballAt("up", {0.5, 5.1, 0}, elastic) + ", " +
                                  ballAt("down", {0.5, 4.9, 0}, elastic));
        stepTo(world, 40);
        QVERIFY(nearlyEqual(particleOf(world, "cue").velocity, {-0.2, 0, 0}));
        VERIFY_NEAR(particleOf(world, "up").velocity.y, 0.6 / std::sqrt(3), 1e-9);
        VERIFY_NEAR(particleOf(world, "down").velocity.y, -0.6 / std::sqrt(3), 1e-9);
    }

    void aColumnThatStartsAtRestStaysAtRest() {
        for (const char* keys : {"'restitution': 1", "'restitution': 0.8"}) {
            std::string column;
            for (int i = 0; i < 12; ++i) {
                column += (i > 0 ? ", " : "") + ballAt(concat("b", i), {0, 0.1 + 0.2 * i, 0}, keys);
            }
            World world = worldOf("", column);
            while (world.frame() < 60) {
                world.step();
                VERIFY_NEAR(particleOf(world, "b11").position.y, 2.3, 1e-4);
            }
        }
    }

    void aPenaltyFloorBearsTheWholeStack() {
        const std::string soft = "'contact': 'penalty', 'restitution': 0.2, 'mass': ";
        World world = worldOf("", ballAt("low", {0, 0.1, 0}, soft + "1") + ", " +
                                      ballAt("high", {0, 0.3, 0}, soft + "9"));
        stepTo(world, 300);
        VERIFY_NEAR(particleOf(world, "low").position.y, 0.1 - 10 * 9.81 / 1e4, 1e-5);
        VERIFY_NEAR(deepestOverlapIn(world), 0, 0.003);
    }

    void aHeapIsTheSameAtAnySize() {
        for (const double radius : {1e-4, 1e-3, 1.0}) {
            World world = worldOf(
                concat("'frame_rate': ", 6 / std::sqrt(radius),
                       ", 'bounds': {'min': [0, 0, 0], 'max': ", toText(Vec3(10, 40, 10) * radius),
                       "}"),
                concat("{'type': 'cloud', 'count': 120, 'restitution': 0.3, 'radius': ", radius,
                       "}"));
            stepTo(world, 90);
            VERIFY_NEAR(deepestOverlapIn(world), 0, 0.01);
            // Spheres that are poured into a narrow box fill a little over half of it.
            const double meanHeight =
                *metricOf(world, "cloud", "potential_energy") / (120 * 9.81 * radius);
            VERIFY_NEAR(meanHeight, 120 * 4.19 / 0.53 / 100 / 2, 0.4);
        }
    }

    void aParticleCollidesFromTheMomentOfItsBirth() {
        for (const int frameRate : {1, 60}) {
            World world =
                worldOf(concat("'gravity': [0, 0], 'boundary': 'open', 'frame_rate': ", frameRate),
                        "{'type': 'emitter', 'rate': 0.99, 'speed': 100, 'direction': [1, 0], "
                        "'collide': true, 'restitution': 1}, " +
                            ballAt("target", {0.5, 0, 0}, "'restitution': 1"));
            stepTo(world, frameRate);
            VERIFY_NEAR(particleOf(world, "target").position.x, 0.5 + 100 * (1 - 0.5 / 0.99) - 0.3,
                        1e-9);
        }
    }

    void aCrushIsReportedByName() {
        const std::string press =
            "{'type': 'obstacle', 'position': [0, 1.5], 'size': [4, 2, 4], 'motion': "
            "{'kind': 'shuttle', 'to': [0, 1], 'period': 2}}, ";
        for (const std::string& others :
             {std::string(), ", " + ballAt("other", {0, 0.3, 0}, "'mass': 1")}) {
            World world = worldOf("", press + ballAt("pea", {0, 0.1, 0}, "'mass': 1") + others);
            stepTo(world, 10);
            QVERIFY(world.warnings().empty());
            stepTo(world, 60);
            VERIFY_CONTAINS(toText(world.warnings().at(0)), "object \"pea\": after frame");
            VERIFY_CONTAINS(world.warnings().at(0).cause, "crushed");
        }
    }

    void tooManyBouncesAreReportedByName() {
        World world =
            worldOf("", ballAt("bullet", {0, 5, 0}, "'velocity': [1e9, 0], 'restitution': 1"));
        world.step();
        VERIFY_CONTAINS(toText(world.warnings().at(0)),
                        "object \"bullet\": after frame 0 it bounced");
    }
};

SHOAL_TEST(RestingContactTest)

} // namespace shoal::test

#include "resting_contact_test.moc"
