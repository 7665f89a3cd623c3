#include "physics/collisions.h"
#include "physics/flight.h"
#include "support/suite.h"

namespace shoal::test {
namespace {

constexpr double g = 9.81;

AxisState after(AxisState state, double seconds, int steps, double restitution,
                double acceleration = -g) {
    for (int step = 0; step < steps; ++step) {
        state = flyBetweenWalls(state, acceleration, seconds / steps, {0, 100}, restitution);
    }
    return state;
}

} // namespace

class FlightTest : public QObject {
    Q_OBJECT

private slots:
    void freeFlightIsTheParabolaAtAnyStep() {
        for (const int steps : {1, 7, 900}) {
            const AxisState end = after({1, 10}, 1.5, steps, 0.8);
            VERIFY_NEAR(end.position, 1 + 10 * 1.5 - g * 1.5 * 1.5 / 2, 1e-11);
            VERIFY_NEAR(end.velocity, 10 - g * 1.5, 1e-11);
        }
    }

    void theThirdPeakIsWhereTheoryPutsIt() {
        const double e = 0.8;
        const double fall = std::sqrt(2 * 5 / g);
        for (const int steps : {1, 13, 600}) {
            const AxisState peak =
                after({5, 0}, fall * (1 + 2 * e + 2 * e * e + e * e * e), steps, e);
            VERIFY_NEAR(peak.position, 5 * std::pow(e, 6), 1e-10);
            VERIFY_NEAR(peak.velocity, 0, 1e-9);
        }
    }

    void itRestsWhenTheSeriesOfHopsEnds() {
        const double end = std::sqrt(2 * 5 / g) * (1 + 0.8) / (1 - 0.8);
        QVERIFY(after({5, 0}, end - 0.01, 500, 0.8).position > 0);
        const AxisState rest = after({5, 0}, end, 500, 0.8);
        QVERIFY(rest.position == 0 && rest.velocity == 0);
    }

    void aPerfectBallKeepsItsEnergy() {
        const AxisState end = after({5, 0}, 1000, 60'000, 1);
        VERIFY_NEAR(end.position + end.velocity * end.velocity / (2 * g), 5, 1e-8);
    }

    void aFastBallBouncesManyTimesInOneStep() {
        const AxisState end = after({0, 1030}, 1, 1, 1, 0);
        VERIFY_NEAR(end.position, 30, 1e-9);
        QCOMPARE(end.velocity, 1030);
    }

    void itRestsOnTheCeilingToo() {
        const AxisState end = after({50, 0}, 60, 100, 0.5, g);
        QVERIFY(end.position == 100 && end.velocity == 0);
    }

    void aBallInAWallComesOutWithoutSpeed() {
        const AxisState end = after({-3, 0}, 1, 60, 1);
        QVERIFY(end.position == 0 && end.velocity == 0);
        QCOMPARE(flyBetweenWalls({9, 4}, -g, 1, {3, 1}, 1).position, 2);
    }

    void wrappedAndOpenWorldsLetABallThrough() {
        for (const auto& [boundary, x] :
             {std::pair(Boundary::Wrap, -7.0), std::pair(Boundary::Open, 33.0)}) {
            ParticleStore store;
            store.batch(0).particles = {{{0, 5, 0}, {33, 0, 0}}};
            CollisionSolver collisions;
            store.step({.gravity = Vec3(0), .boundary = boundary}, 1, collisions, {});
            QVERIFY(store.find(0)->particles[0].position == Vec3(x, 5, 0));
        }
    }
};

SHOAL_TEST(FlightTest)

} // namespace shoal::test

#include "flight_test.moc"
