#include "core/text.h"
#include "scene/gestures.h"
#include "support/scenes.h"
#include "support/suite.h"

namespace shoal::test {
namespace {

const std::string space = "'gravity': [0, 0], 'boundary': 'open'";

/// A mass of 2 kg on a spring from a pin, stretched by 0.2 m.
World oscillator(const std::string& keys, const std::string& springKeys = {}) {
    return worldOf(
        space,
        concat("{'type': 'spring_mesh', 'name': 'm', 'nodes': [{'pinned': true}, {'position': "
               "[1.2, 0], 'mass': 2}], 'springs': [{'a': 0, 'b': 1, 'rest_length': 1",
               springKeys, "}], ", keys, "}"));
}

const Particle& nodeOf(const World& world, std::uint32_t id) {
    return *world.state().particles.batches()[0].find(id);
}

double energyOf(const World& world) {
    return *metricOf(world, "m", "kinetic_energy") + *metricOf(world, "m", "elastic_energy");
}

} // namespace

class SpringMeshTest : public QObject {
    Q_OBJECT

private slots:
    void aDampedSpringFollowsTheClosedForm() {
        for (const double damping : {0.0, 1.5}) {
            World world = oscillator(concat("'stiffness': 50, 'damping': ", damping));
            const double decay = damping / 4;
            const double omega = std::sqrt(25 - decay * decay);
            stepTo(world, 200);
            const double t = world.time();
            VERIFY_NEAR(nodeOf(world, 1).position.x - 1,
                        0.2 * std::exp(-decay * t) *
                            (std::cos(omega * t) + decay / omega * std::sin(omega * t)),
                        3e-4);
            QVERIFY(nodeOf(world, 0).position == Vec3(0));
        }
    }

    void anUndampedSpringKeepsItsEnergyHoweverFastItVibrates() {
        for (const double stiffness : {1e5, 1e9}) {
            World world = oscillator(concat("'stiffness': ", stiffness));
            stepTo(world, 120);
            VERIFY_NEAR(energyOf(world) / (0.02 * stiffness), 1, 0.02);
        }
    }

    void aVibrationThatIsTooFastToFollowIsDampedAndReported() {
        World world = oscillator("'stiffness': 1e15");
        stepTo(world, 60);
        VERIFY_NEAR(nodeOf(world, 1).position.x, 1, 1e-6);
        VERIFY_CONTAINS(toText(world.warnings().at(0)),
                        "object \"m\": after frame 0 its springs vibrated");
    }

    void anOverdampedSpringCreepsByTheClosedForm() {
        for (const auto& [k, c] :
             {std::pair(10.0, 100.0), {1000.0, 3e4}, {2e8, 1e9}, {1e15, 1e15}}) {
            World world = oscillator(concat("'stiffness': ", k, ", 'damping': ", c));
            stepTo(world, 60);
            const double fast = (-c - std::sqrt(c * c - 8 * k)) / 4;
            const double slow = k / 2 / fast;
            const double expected =
                0.2 * (fast * std::exp(slow) - slow * std::exp(fast)) / (fast - slow);
            VERIFY_NEAR(nodeOf(world, 1).position.x - 1, expected, 1e-3 * expected);
        }
    }

    void eachTextbookIntegratorHasItsOwnFlaw() {
        const auto energyAfter = [](const char* integrator, int substeps) {
            World world = oscillator(concat("'stiffness': 200, 'integrator': '", integrator,
                                            "', 'substeps': ", substeps));
            stepTo(world, 60);
            return energyOf(world) / 4;
        };
        const double x = 10.0 / 60;
        VERIFY_NEAR(energyAfter("euler", 1), std::pow(1 + x * x, 60), 1e-9);
        VERIFY_NEAR(energyAfter("euler", 4), std::pow(1 + x * x / 16, 240), 1e-9);
        VERIFY_NEAR(energyAfter("rk4", 1),
                    std::pow(1 - std::pow(x, 6) / 72 + std::pow(x, 8) / 576, 60), 1e-11);
        VERIFY_NEAR(energyAfter("verlet", 1), 1, x * x / 4);
        const double lopsided = std::abs(energyAfter("semi_implicit_euler", 1) - 1);
        QVERIFY(lopsided > x * x / 4 && lopsided < x);
    }

    void anIntegratorThatBlowsUpIsNamed() {
        World world = oscillator("'stiffness': 1e6, 'integrator': 'euler'");
        VERIFY_CONTAINS(errorOf([&] { stepTo(world, 60); }), "\": it blew up");
    }

    void aStiffMuscleFollowsItsWaveAndIsTunedWithoutARestart() {
        World world =
            oscillator("'stiffness': 1e9, 'frequency': 0.5", ", 'amplitude': 0.3, 'phase': 90");
        stepTo(world, 20);
        VERIFY_NEAR(nodeOf(world, 1).position.x, 1.15, 1e-4);
        world.apply({Event::Kind::Set, "m", "springs[0].amplitude", 0.1});
        VERIFY_NEAR(nodeOf(world, 1).position.x, 1.15, 1e-4);
        stepTo(world, 60);
        VERIFY_NEAR(nodeOf(world, 1).position.x, 0.9, 1e-4);
    }

    void onASlopeItSticksOrSlidesByCoulombsLaw() {
        for (const double friction : {0.2, 0.6}) {
            World world = worldOf(
                "'gravity': [3, -9], 'bounds': {'min': [-9, 0, -9], 'max': [99, 9, 9]}",
                concat(
                    "{'type': 'spring_mesh', 'name': 'm', 'damping': 10, 'restitution': 0, "
                    "'friction': ",
                    friction,
                    ", 'nodes': [{'position': [0, 0.1]}, {'position': [2, 0.1]}, {'position': [1, "
                    "0.6]}], 'springs': [{'a': 0, 'b': 1}, {'a': 1, 'b': 2}, {'a': 0, 'b': 2}]}"));
            stepTo(world, 180);
            VERIFY_NEAR(*metricOf(world, "m", "center_x") - 1,
                        std::max(0.0, 3 - friction * 9) * 4.5, friction < 0.3 ? 0.054 : 0.01);
        }
    }

    void aCutSpringStaysCutWhenOthersAreEdited() {
        World world = oscillator("'stiffness': 50");
        world.apply(gestureEvent("m", Cut{{0.5, 1, 0}, {0.5, 0.1, 0}}));
        QCOMPARE(metricOf(world, "m", "springs"), 1.0);
        world.apply(gestureEvent("m", Cut{{0.5, 1, 7}, {0.5, -1, 7}}));
        world.apply({Event::Kind::Set, "m", "damping", 1});
        stepTo(world, 30);
        QVERIFY(world.inspect("m")["springs"].items().empty() &&
                nodeOf(world, 1).position.x == 1.2);
    }

    void aPinHoldsANodeWhereItIsAndANewPlaceStartsItAgain() {
        World world = oscillator("'stiffness': 50");
        stepTo(world, 30);
        const Vec3 place = nodeOf(world, 1).position;
        world.apply({Event::Kind::Set, "m", "nodes[1].pinned", true});
        stepTo(world, 40);
        QVERIFY(nodeOf(world, 1).position == place && place.x < 1);
        world.apply({Event::Kind::Set, "m", "nodes[1].position", json("[3, 0]")});
        QCOMPARE(nodeOf(world, 1).position.x, 3);
    }

    void aSpringToNowhereIsExplained() {
        VERIFY_CONTAINS(problemsIn("'objects': [{'type': 'spring_mesh', 'nodes': [{}], 'springs': "
                                   "[{'a': 0, 'b': 707}]}]"),
                        "found 707");
    }

    /// An L of three unit squares, one of them braced, with a tail that encloses nothing.
    void aFlatMeshIsFilledWhereItsSpringsEncloseAnArea() {
        const World world =
            worldOf("'dimensions': 2",
                    "{'type': 'spring_mesh', 'position': [0, 5], 'nodes': [{'position': [0, 0]}, "
                    "{'position': [1, 0]}, {'position': [2, 0]}, "
                    "{'position': [2, 1]}, {'position': [1, 1]}, {'position': [1, 2]}, "
                    "{'position': [0, 2]}, {'position': [-1, 3]}], "
                    "'springs': [{'a': 0, 'b': 1}, {'a': 1, 'b': 2}, {'a': 2, 'b': 3}, {'a': 3, "
                    "'b': 4}, {'a': 4, 'b': 5}, {'a': 5, 'b': 6}, "
                    "{'a': 6, 'b': 0}, {'a': 6, 'b': 7}, {'a': 1, 'b': 3}, {'a': 2, 'b': 4}]}");
        const std::vector<Skin::Corner> corners =
            world.describe()->pictures.at(0).meshes.at(0).skin->corners;
        double area = 0;
        for (std::size_t i = 0; i < corners.size(); i += 3) {
            area += glm::cross(corners[i + 1].position - corners[i].position,
                               corners[i + 2].position - corners[i].position)
                        .z /
                    2;
        }
        VERIFY_NEAR(area, 3, 1e-6);
    }

    void aSoftSpringIsDrawnAsACoilAndARodAsALine() {
        const auto linesAt = [](const std::string& stiffness) {
            return worldOf("", "{'type': 'spring_mesh', 'nodes': [{'position': [0, 5]}, "
                               "{'position': [2, 5]}], "
                               "'springs': [{'a': 0, 'b': 1}], 'stiffness': " +
                                   stiffness + "}")
                .describe()
                ->pictures.at(0)
                .lines.size();
        };
        QVERIFY(linesAt("100") > 20);
        QCOMPARE(linesAt("1e9"), 1U);
    }
};

SHOAL_TEST(SpringMeshTest)

} // namespace shoal::test

#include "spring_mesh_test.moc"
