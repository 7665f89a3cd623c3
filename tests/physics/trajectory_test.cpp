#include "physics/trajectory.h"
#include "support/suite.h"

#include <numbers>

namespace shoal::test {
namespace {

constexpr double g = 9.81;

/// Of radius 0.5, in a room where its centre can be from 0 to 100 along each axis.
Particle after(Particle particle, double seconds, int steps, ParticleMaterial material,
               Environment environment = {}) {
    material.radius = 0.5;
    environment.bounds = {Vec3(-0.5), Vec3(100.5)};
    const Surroundings surroundings(environment, {}, 0, seconds / steps);
    const AccelerationField field = surroundings.fieldOn(0, material.mass, material.radius);
    TrajectoryIntegrator flight(surroundings);
    for (int step = 0; step < steps; ++step) {
        flight.fly(particle, material, field, 0);
    }
    return particle;
}

const Particle dropped{{50, 5, 50}};
const Environment weightless{.gravity = Vec3(0)};

} // namespace

class TrajectoryTest : public QObject {
    Q_OBJECT

private slots:
    void freeFlightIsTheParabolaAtAnyStep() {
        for (const int steps : {1, 7, 900}) {
            const Particle end = after({{50, 1, 50}, {0, 10, 0}}, 1.5, steps, {});
            VERIFY_NEAR(end.position.y, 1 + 10 * 1.5 - g * 1.5 * 1.5 / 2, 1e-11);
            VERIFY_NEAR(end.velocity.y, 10 - g * 1.5, 1e-11);
        }
    }

    void theThirdPeakIsWhereTheoryPutsIt() {
        const double e = 0.8;
        const double fall = std::sqrt(2 * 5 / g);
        for (const int steps : {1, 13, 600}) {
            const Particle peak = after(dropped, fall * (1 + 2 * e + 2 * e * e + e * e * e), steps,
                                        {.restitution = e});
            VERIFY_NEAR(peak.position.y, 5 * std::pow(e, 6), 1e-10);
            VERIFY_NEAR(peak.velocity.y, 0, 1e-9);
        }
    }

    void itRestsWhenTheSeriesOfHopsEnds() {
        const double end = std::sqrt(2 * 5 / g) * (1 + 0.8) / (1 - 0.8);
        QVERIFY(after(dropped, end - 0.05, 500, {}).velocity.y != 0);
        const Particle rest = after(dropped, end + 0.001, 500, {});
        QVERIFY(rest.position.y == 0 && rest.velocity.y == 0);
    }

    void aPerfectBallKeepsItsEnergy() {
        const Particle end = after(dropped, 1000, 60'000, {.restitution = 1});
        VERIFY_NEAR(end.position.y + lengthSquared(end.velocity) / (2 * g), 5, 1e-8);
    }

    void aFastBallBouncesManyTimesInOneStep() {
        const Particle end =
            after({{0, 50, 50}, {1030, 0, 0}}, 1, 1, {.restitution = 1}, weightless);
        VERIFY_NEAR(end.position.x, 30, 1e-9);
        QCOMPARE(end.velocity.x, 1030);
    }

    void itRestsInTheCornerThatGravityPointsTo() {
        const Particle end = after(dropped, 90, 100, {.restitution = 0.5}, {.gravity = {3, g, -1}});
        QVERIFY(end.position == Vec3(100, 100, 0) && end.velocity == Vec3(0));
    }

    void aBallInAWallComesOutWithoutSpeed() {
        const Particle end = after({{50, -3, 50}}, 1, 60, {.restitution = 1});
        QVERIFY(end.position.y == 0 && end.velocity.y == 0);
    }

    void wrappedAndOpenWorldsLetABallThrough() {
        for (const auto& [boundary, x] :
             {std::pair(Boundary::Wrap, 29.0), std::pair(Boundary::Open, 130.0)}) {
            const Particle end = after({{50, 5, 50}, {80, 0, 0}}, 1, 1, {},
                                       {.gravity = Vec3(0), .boundary = boundary});
            QVERIFY(end.position == Vec3(x, 5, 50));
        }
    }

    void frictionStopsASlideInAStraightLine() {
        const Particle end = after({{10, 0, 10}, {3, 0, 4}}, 4, 240, {.friction = 0.25});
        const double distance = 25 / (2 * 0.25 * g);
        VERIFY_NEAR(end.position.x, 10 + 0.6 * distance, 1e-4);
        VERIFY_NEAR(end.position.z, 10 + 0.8 * distance, 1e-4);
        QVERIFY(end.velocity == Vec3(0));
    }

    void frictionInABounceIsBoundedByTheBlow() {
        for (const auto& [friction, speed] :
             {std::pair(0.1, 5 - 0.1 * 1.5 * 4), std::pair(2.0, 0.0)}) {
            const Particle end = after({{10, 1, 10}, {5, -4, 0}}, 1, 60,
                                       {.restitution = 0.5, .friction = friction}, weightless);
            VERIFY_NEAR(end.velocity.x, speed, 1e-12);
            VERIFY_NEAR(end.velocity.y, 2, 1e-12);
        }
    }

    void aPenaltyWallGivesItsRestitutionAtAnyStiffness() {
        for (const double stiffness : {30.0, 1e4, 1e7, 1e14}) {
            for (const double e : {1.0, 0.6, 0.2}) {
                const Particle end = after({{50, 1, 50}, {0, -3, 0}}, 2, 120,
                                           {.restitution = e,
                                            .contact = ContactModel::Penalty,
                                            .contactStiffness = stiffness},
                                           weightless);
                VERIFY_NEAR(end.velocity.y, 3 * e, 0.02 * 3 * e);
            }
        }
    }

    void aPenaltyWallIsDentedAsASpringIs() {
        const ParticleMaterial elastic{
            .mass = 2, .restitution = 1, .contact = ContactModel::Penalty, .contactStiffness = 800};
        const double quarterPeriod = std::numbers::pi / 2 / 20;
        VERIFY_NEAR(
            after({{50, 0, 50}, {0, -3, 0}}, quarterPeriod, 5, elastic, weightless).position.y,
            -3.0 / 20, 5e-4);
        ParticleMaterial dull = elastic;
        dull.restitution = 0.3;
        VERIFY_NEAR(after(dropped, 20, 1200, dull).position.y, -2 * g / 800, 1e-6);
    }
};

SHOAL_TEST(TrajectoryTest)

} // namespace shoal::test

#include "trajectory_test.moc"
