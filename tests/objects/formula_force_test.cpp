#include "core/parallel.h"
#include "core/text.h"
#include "support/scenes.h"
#include "support/suite.h"

#include <numbers>

namespace shoal::test {

class FormulaForceTest : public QObject {
    Q_OBJECT

    static World weightless(const std::string& objects) {
        return worldOf("'gravity': [0, 0, 0], 'boundary': 'open'", objects);
    }

    static std::string force(const std::string& acceleration) {
        return "{'type': 'force', 'name': 'law', 'acceleration': '" + acceleration + "'}, ";
    }

private slots:
    void aSpringLawFollowsItsCosineAtAnyStiffnessOnEveryKindOfBody() {
        for (const double rate : {2.0, 50.0, 400.0}) {
            for (const auto& [body, margin] :
                 {std::pair("'type': 'ball', 'position': [1, 0], 'collide': false", 2e-3),
                  {"'type': 'ball', 'position': [1, 0]", 2e-3},
                  {"'type': 'spring_mesh', 'nodes': [{'position': [1, 0]}]", 0.07}}) {
                World world = weightless(force(concat("-", rate * rate, " * p")) +
                                         "{'name': 'body', " + body + "}");
                stepTo(world, 60);
                VERIFY_NEAR(particleOf(world, "body").position.x, std::cos(rate), margin);
            }
        }
    }

    void aMagneticFieldDoesNoWork() {
        for (const char* body : {"'type': 'ball', 'velocity': [4, 0]",
                                 "'type': 'spring_mesh', 'nodes': [{'velocity': [4, 0]}]"}) {
            World world =
                weightless(force("cross(v, vec3(0, 0, 20))") + "{'name': 'body', " + body + "}");
            stepTo(world, 600);
            VERIFY_NEAR(glm::length(particleOf(world, "body").velocity), 4, 0.002);
            VERIFY_NEAR(glm::distance(particleOf(world, "body").position, Vec3(0, -0.2, 0)), 0.2,
                        0.002);
        }
    }

    void aMagneticFieldLeavesABallOnTheFloorAtRest() {
        World world = worldOf("", force("cross(v, vec3(0, 0, 5))") +
                                      "{'type': 'ball', 'position': [0, 0.1]}");
        stepTo(world, 120);
        QVERIFY(nearlyEqual(particleOf(world, "ball").position, {0, 0.1, 0}));
    }

    void aThickDragGivesItsTerminalSpeedToParticlesAndCloth() {
        World world = worldOf("'boundary': 'open'",
                              force("-300 * v") + "{'type': 'ball', 'position': [9, 0]}, {'type': "
                                                  "'cloth', 'pins': 'none', 'resolution': [4, 4]}");
        stepTo(world, 30);
        VERIFY_NEAR(particleOf(world, "ball").velocity.y, -9.81 / 300, 1e-5);
        VERIFY_NEAR(particleOf(world, "cloth").velocity.y, -9.81 / 300, 1e-4);
    }

    void dryFrictionStopsABallWhereItShould() {
        World world =
            weightless(force("-5 * normalize(v)") + "{'type': 'ball', 'velocity': [4, 0]}");
        stepTo(world, 120);
        VERIFY_NEAR(particleOf(world, "ball").position.x, 1.6, 0.005);
        QVERIFY(world.warnings().empty());
    }

    void anOrbitRoundAMovingObjectKeepsItsRadius() {
        World world = weightless(
            "{'type': 'force', 'affects': ['moon'], 'acceleration': 'd = p - position(\\'sun\\'); "
            "-16 * d / length(d)^3'}, "
            "{'type': 'ball', 'name': 'sun', 'velocity': [0, 0, 9]}, "
            "{'type': 'ball', 'name': 'moon', 'position': [1, 0], 'velocity': [0, 4, 9]}");
        stepTo(world, 600);
        VERIFY_NEAR(
            glm::distance(particleOf(world, "sun").position, particleOf(world, "moon").position), 1,
            1e-4);
    }

    void aBodyKnowsItsMassAgeAndId() {
        World world =
            weightless(force("vec3(m, age, id)") +
                       "{'type': 'emitter', 'rate': 2, 'speed': 0, 'mass': 3, 'collide': false}");
        stepTo(world, 120);
        QCOMPARE(batchOf(world, "emitter").particles.size(), 4U);
        for (const Particle& each : batchOf(world, "emitter").particles) {
            const double age = 2 - each.born;
            QVERIFY(nearlyEqual(each.velocity, {3 * age, age * age / 2, each.id * age}));
        }
    }

    void chanceDependsOnNeitherThreadsNorRewinding() {
        const auto hashWith = [](int threads) {
            World world = worldOf("", force("vec3(random(), noise(p), random()) * 30 - 40 * v") +
                                          "{'type': 'cloud', 'count': 3000, 'collide': false}");
            withThreads(threads, [&] {
                stepTo(world, 3);
                const WorldState saved = world.state();
                stepTo(world, 3 + threads);
                world.restore(saved);
                stepTo(world, 10);
            });
            return world.hash();
        };
        QCOMPARE(hashWith(3), hashWith(1));
    }

    void aFormulaWithoutAValueStopsTheRunButNotThePicture() {
        World world =
            weightless(force("p * sqrt(0.51 - t)") + "{'type': 'ball', 'show_acceleration': true}");
        stepTo(world, 30);
        VERIFY_CONTAINS(
            errorOf([&] { world.step(); }),
            "object \"law\", key \"acceleration\": the formula has no value at t = 0.51");
        const World broken =
            weightless(force("p / 0") + "{'type': 'ball', 'show_acceleration': true}");
        QCOMPARE(broken.describe({}, {.showForces = true})->fieldArrows.size(), 0U);
        QVERIFY(!weightless(force("-p") + "{'type': 'ball'}")
                     .describe({}, {.showForces = true})
                     ->fieldArrows.empty());
    }

    void unknownNamesAreRefusedWithASuggestion() {
        const auto problemOf = [](const std::string& text) {
            return problemsIn("'objects': [" + force(text) +
                              "{'type': 'parameter', 'name': 'stiffness'}, {'type': 'ball'}]");
        };
        QCOMPARE(problemOf("stiffness * p"), "");
        VERIFY_CONTAINS(problemOf("p * stifness"),
                        "at character 5, unknown name \"stifness\"; did you mean \"stiffness\"?");
        VERIFY_CONTAINS(problemOf("p - ball"), "is not a parameter");
        VERIFY_CONTAINS(problemOf("p * metric(\\'ball\\', \\'speed\\')"),
                        "has no metric \"speed\"");
        VERIFY_CONTAINS(problemsIn("'objects': [{'type': 'parameter', 'name': 'v'}]"),
                        "already has a meaning");
    }
};

SHOAL_TEST(FormulaForceTest)

} // namespace shoal::test

#include "formula_force_test.moc"
