#include "core/text.h"
#include "scene/json.h"
#include "support/scenes.h"
#include "support/suite.h"

#include <glm/trigonometric.hpp>

namespace shoal::test {
namespace {

/// With these keys, the flock's unit of rate is 1/s and its unit of acceleration is 2 m/s².
const char* const plainFlock =
    "{'type': 'flock', 'view_radius': 1, 'separation_radius': 0.5, 'radius': 0.1, 'min_speed': 0,"
    "'max_speed': 2, 'max_turn_rate': 0, 'field_of_view': 360, 'separation': 0, 'alignment': 0,"
    "'cohesion': 0, 'target': 0, 'avoidance': 0, 'slide': 0, 'wander': 0, 'centering': 0, 'walls': "
    "0}";
const char* const pair = "'boids': [{'position': [0, 10, 0], 'velocity': [1, 0, 0]},"
                         "{'position': [0, 10.25, 0], 'velocity': [0, 0, 1]}]";
/// A box whose top is half the avoidance range below the first boid of the pair.
const char* const table =
    "{'type': 'obstacle', 'shape': 'box', 'position': [0, 8.6, 0], 'size': [8, 2, 8]}";

World worldWith(const std::string& keys, const std::string& others) {
    Value flock = json(plainFlock);
    const Value changed = json("{" + keys + "}");
    for (const auto& [key, value] : changed.members()) {
        flock = flock.with(key, value);
    }
    return worldOf("", writeJson(flock) + "," + others);
}

/// Returns the acceleration of the first boid during the first step.
Vec3 accelerationWith(const std::string& keys, const std::string& others = "") {
    World world = worldWith(keys, others);
    const Vec3 before = particleOf(world, "flock").velocity;
    world.step();
    return (particleOf(world, "flock").velocity - before) * 60.0;
}

#define VERIFY_ACCELERATION(actual, ...)                                                           \
    QVERIFY2(glm::distance(actual, Vec3(__VA_ARGS__)) < 1e-4, toText(actual).c_str())

} // namespace

class SteeringTest : public QObject {
    Q_OBJECT

private slots:
    void withoutWeightsABoidKeepsItsVelocity() {
        VERIFY_ACCELERATION(accelerationWith(pair, table), 0);
    }

    void separationGrowsAsTheGapCloses() {
        VERIFY_ACCELERATION(accelerationWith(concat(pair, ", 'separation': 1")), 0, -4 * 2 * 0.5,
                            0);
    }

    void separationActsBetweenFlocksAndAtNoDistance() {
        const Vec3 push =
            accelerationWith("'boids': [{'position': [0, 10, 0]}], 'separation': 1",
                             "{'type': 'flock', 'boids': [{'position': [0, 10, 0]}]}");
        VERIFY_NEAR(glm::length(push), 4 * 2, 1e-9);
    }

    void alignmentClosesTheGapInVelocity() {
        VERIFY_ACCELERATION(accelerationWith(concat(pair, ", 'alignment': 2")), -3, 0, 3);
    }

    void cohesionPullsTowardsTheNeighbours() {
        VERIFY_ACCELERATION(accelerationWith(concat(pair, ", 'cohesion': 1")), 0, 1.5 * 2 * 0.25,
                            0);
    }

    void targetAsksForFullSpeedTowardsAGoalInSight() {
        VERIFY_ACCELERATION(accelerationWith(concat(pair, ", 'target': 1, 'follow': 'roadmap'"),
                                             "{'type': 'roadmap', 'goal': [0, 10, 1.5]}"),
                            -2, 0, 4);
    }

    void avoidancePushesOffTheNearestPoint() {
        VERIFY_ACCELERATION(accelerationWith(concat(pair, ", 'avoidance': 1"), table), 0,
                            4 * 2 * 0.5, 0);
    }

    void slideBoostsTheVelocityAlongTheSurface() {
        VERIFY_ACCELERATION(
            accelerationWith(
                "'boids': [{'position': [0, 10, 0], 'velocity': [1, -1, 0]}], 'slide': 1", table),
            2 * 0.5, 0, 0);
    }

    void centeringActsOnlyWithoutAGoal() {
        const std::string keys =
            "'boids': [{'position': [6, 10, 0]}], 'centering': 1, 'follow': 'roadmap'";
        VERIFY_ACCELERATION(accelerationWith(keys, "{'type': 'roadmap', 'goal': null}"),
                            -0.5 * 2 * 6 / std::sqrt(300), 0, 0);
        VERIFY_ACCELERATION(accelerationWith(keys, "{'type': 'roadmap', 'goal': [1, 1, 1]}"), 0);
    }

    void wallsTurnABoidBackAndAside() {
        const Vec3 push = accelerationWith(
            "'boids': [{'position': [9.6, 10, 0], 'velocity': [0.6, 0.8, 0]}], 'walls': 1");
        VERIFY_ACCELERATION(push, -6 * 2 * 0.5, 6 * 2 * 0.5 * 0.6, 0);
    }

    void wanderIsSmoothAndDiffersBetweenBoids() {
        World world = worldWith("'boids': [{'position': [0, 10, 0]}, {'position': [0, 10, 0]}],"
                                "'wander': 0.1",
                                "");
        const std::vector<Particle>& boids = world.state().particles.batches().front().particles;
        Vec3 last(0);
        for (int frame = 0; frame < 120; ++frame) {
            const Vec3 before = boids[0].velocity;
            world.step();
            const Vec3 acceleration = (boids[0].velocity - before) * 60.0;
            QVERIFY(frame == 0 || glm::distance(acceleration, last) < 0.02);
            last = acceleration;
        }
        QVERIFY(glm::distance(boids[0].velocity, boids[1].velocity) > 0.02);
    }

    void aForceComesAfterTheLimitOnSteering() {
        const std::string keys = concat(pair, ", 'separation': 1, 'max_acceleration': 1");
        const std::string pull =
            "{'type': 'attractor', 'position': [0, 10, 1e6], 'falloff': 'constant', 'strength': 7";
        VERIFY_ACCELERATION(accelerationWith(keys, pull + "}"), 0, -1, 0);
        VERIFY_ACCELERATION(accelerationWith(keys, pull + ", 'affects': ['flock']}"), 0, -1, 7);
    }

    void aBoidTurnsNoFasterThanItsLimit() {
        World world = worldWith(concat(pair, ", 'separation': 100, 'max_turn_rate': 120"), "");
        world.step();
        VERIFY_NEAR(glm::degrees(std::acos(direction(particleOf(world, "flock").velocity).x)), 2,
                    1e-9);
    }
};

SHOAL_TEST(SteeringTest)

} // namespace shoal::test

#include "steering_test.moc"
