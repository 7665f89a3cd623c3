#include "core/parallel.h"
#include "core/text.h"
#include "sim/timeline.h"
#include "support/scenes.h"
#include "support/suite.h"

#include <set>

namespace shoal::test {
namespace {

/// Returns a braced square of that side, whose four nodes have 1 kg each.
std::string softSquare(const std::string& name, const Vec3& position, double side) {
    return concat("{'type': 'spring_mesh', 'name': '", name, "', 'position': ", toText(position),
                  ", 'radius': 0.05, 'stiffness': 2e4, 'damping': 40, 'friction': 0.8, "
                  "'restitution': 0, 'nodes': [{'position': [0, 0]}, {'position': [",
                  side, ", 0]}, {'position': [0, ", side, "]}, {'position': [", side, ", ", side,
                  "]}], 'springs': [{'a': 0, 'b': 1}, {'a': 0, 'b': 2}, {'a': 0, 'b': 3}, "
                  "{'a': 1, 'b': 2}, {'a': 1, 'b': 3}, {'a': 2, 'b': 3}]}");
}

/// Returns a free rod from x = -1 to x = 1, whose two nodes have 1 kg each.
std::string rod(const std::string& keys) {
    return concat("{'type': 'spring_mesh', 'name': 'rod', 'radius': 0.05, ", keys,
                  ", 'nodes': [{'position': [-1, 0]}, {'position': [1, 0]}], 'springs': [{'a': 0, "
                  "'b': 1}]}");
}

const std::string mixedObjects =
    "{'type': 'cloth', 'position': [-0.5, 1, -0.5], 'rotation': [-90, 0, 0], 'size': [1, 1], "
    "'resolution': [13, 13], 'pins': [0, 12, 156, 168], 'friction': 0.4}, {'type': 'cloud', "
    "'count': 60, 'radius': 0.03, 'mass': 0.01, 'friction': 0.3, 'region': {'min': [-0.4, 1.1, "
    "-0.4], 'max': [0.4, 1.4, 0.4]}}, " +
    softSquare("square", {-0.1, 1.5, 0}, 0.2);

} // namespace

/// Contact of spring meshes and particles, and what must hold of all contact.
class BodyContactTest : public QObject {
    Q_OBJECT

private slots:
    void aSquareRestsOnTheSpringOfAnother() {
        World world = worldOf("'dimensions': 2", softSquare("lower", {0, 0.05, 0}, 1) + ", " +
                                                     softSquare("upper", {0.3, 1.4, 0}, 0.4));
        stepTo(world, 180);
        VERIFY_NEAR(particleOf(world, "upper").position.y, 1.15, 0.005);
        VERIFY_NEAR(particleOf(world, "upper").position.x, 0.3, 0.005);
        QVERIFY(*metricOf(world, "world", "kinetic_energy") < 1e-6);
    }

    /// The nodes take 1/4 and 3/4 of the impulse, which is (1 + e) × 2 m/s / (1 + 1/16 + 9/16) kg.
    void aBallBouncesOffARodByTheLawOfTheLever() {
        for (const double stiffness : {1e3, 1e10}) {
            for (const double restitution : {0.0, 0.5, 1.0}) {
                World world =
                    worldOf("'gravity': [0, 0, 0], 'boundary': 'open'",
                            concat(rod(concat("'restitution': 1, 'stiffness': ", stiffness)),
                                   ", {'type': 'ball', 'position': [0.5, 0.2, 0], 'velocity': [0, "
                                   "-2, 0], 'restitution': ",
                                   restitution, "}"));
                stepTo(world, 2);
                const double impulse = (1 + restitution) * 2 / 1.625;
                VERIFY_NEAR(particleOf(world, "ball").velocity.y, impulse - 2, 0.01);
                VERIFY_NEAR(particleOf(world, "rod").velocity.y, -impulse / 4, 0.01);
            }
        }
    }

    void aLightRigidFrameBearsAHeavyBall() {
        World world = worldOf(
            "'dimensions': 2",
            "{'type': 'spring_mesh', 'name': 'shelf', 'position': [0, 2], 'stiffness': 1e11, "
            "'friction': 1, 'nodes': [{'position': [0, 0], 'pinned': true}, {'position': [0, -1], "
            "'pinned': true}, {'position': [1, 0], 'mass': 0.01}], 'springs': [{'a': 0, 'b': 2}, "
            "{'a': 1, 'b': 2}]}, {'type': 'ball', 'position': [0.7, 2.5], 'mass': 1000, "
            "'restitution': 0.3, 'friction': 1}");
        stepTo(world, 120);
        VERIFY_NEAR(particleOf(world, "ball").position.y, 2.2, 1e-4);
        QVERIFY(*metricOf(world, "shelf", "elastic_energy") < 0.01);
        QVERIFY(world.warnings().empty());
    }

    void aPegBetweenItsNodesHoldsARod() {
        World world = worldOf("'dimensions': 2",
                              rod("'position': [0, 2.2], 'restitution': 0, 'friction': 1") +
                                  ", {'type': 'obstacle', 'shape': 'sphere', 'radius': 0.01, "
                                  "'position': [0, 2]}");
        stepTo(world, 60);
        VERIFY_NEAR(particleOf(world, "rod").position.y, 2.06, 0.002);
    }

    void theNodesOfOneMeshMeetUnlessThatIsSwitchedOff() {
        for (const bool meets : {true, false}) {
            World world = worldOf(
                "'gravity': [0, 0, 0], 'boundary': 'open'",
                concat("{'type': 'spring_mesh', 'name': 'pair', 'restitution': 0.5, 'nodes': "
                       "[{'position': [0, 0], 'velocity': [2, 0]}, {'position': [1, 0]}], "
                       "'springs': [], 'self_collide': ",
                       meets ? "true}" : "false}"));
            stepTo(world, 60);
            VERIFY_NEAR(particleOf(world, "pair").velocity.x, meets ? 0.5 : 2, 1e-6);
        }
    }

    void aCrushedMeshIsNamed() {
        World world = worldOf("'dimensions': 2",
                              rod("'position': [0, 0.05]") +
                                  ", {'type': 'obstacle', 'position': [0, 1], 'size': [0.5, 1, 1], "
                                  "'motion': {'kind': 'shuttle', 'to': [0, 0.5], 'period': 2}}");
        stepTo(world, 30);
        QVERIFY(world.warnings().empty());
        stepTo(world, 70);
        QCOMPARE(world.warnings().size(), 1U);
        VERIFY_CONTAINS(toText(world.warnings()[0]), "rod");
        VERIFY_CONTAINS(toText(world.warnings()[0]), "crushed");
    }

    void theSmallerFrictionCountsBetweenTwoBalls() {
        World world = worldOf("'gravity': [0, 0, 0], 'boundary': 'open'",
                              "{'type': 'ball', 'name': 'a', 'velocity': [1, 4, 0], 'restitution': "
                              "1, 'friction': 0.2}, {'type': 'ball', 'name': 'b', 'position': "
                              "[0.2000001, 0, 0], 'restitution': 1, 'friction': 0.9}");
        world.step();
        VERIFY_NEAR(particleOf(world, "b").velocity.x, 1, 1e-3);
        VERIFY_NEAR(particleOf(world, "b").velocity.y, 0.2, 1e-3);
    }

    void sandHeapsUpAndStaysOnlyWithFriction() {
        for (const double friction : {0.0, 0.6}) {
            World world = worldOf("'dimensions': 2",
                                  concat("{'type': 'cloud', 'count': 150, 'radius': 0.05, "
                                         "'restitution': 0.1, 'region': {'min': [-0.6, 0], 'max': "
                                         "[0.6, 2.6]}, 'friction': ",
                                         friction, "}"));
            stepTo(world, 240);
            const auto meanHeight = [&] {
                return metricOf(world, "cloud", "potential_energy").value() / (150 * 9.81);
            };
            const double height = meanHeight();
            QVERIFY2(friction > 0 ? height > 0.25 : height < 0.1, concat(height).c_str());
            stepTo(world, 480);
            VERIFY_NEAR(meanHeight(), height, friction > 0 ? 1e-3 : 0.05);
        }
    }

    void aBallThatTouchesNothingFliesAsItDoesAlone() {
        const std::string ball = "{'type': 'ball', 'position': [5, 3, 0], 'velocity': [0, 1, 2]}";
        World alone = worldOf("", ball);
        World together = worldOf("", ball + ", " + softSquare("lower", {0, 0.05, 0}, 1) + ", " +
                                         softSquare("upper", {0.3, 1.4, 0}, 0.4));
        stepTo(alone, 100);
        stepTo(together, 100);
        QVERIFY(particleOf(alone, "ball").position == particleOf(together, "ball").position);
    }

    void threadsIndexesAndRewindingChangeNothing() {
        std::set<std::uint64_t> hashes;
        for (const auto& [threads, index] : {std::pair(1, "grid"), {3, "binary_tree"}}) {
            World world = worldOf(concat("'spatial_index': '", index, "'"), mixedObjects);
            withThreads(threads, [&] { stepTo(world, 50); });
            hashes.insert(world.hash());
        }
        Timeline timeline(sceneOf("'objects': [" + mixedObjects + "]"), testTypes());
        for (const FrameIndex frame : {55, 37, 50}) {
            timeline.seek(frame);
            timeline.catchUp();
        }
        hashes.insert(timeline.world().hash());
        QCOMPARE(hashes.size(), 1U);
    }

    void theOverlayShowsTheWeightThatAContactBears() {
        World world =
            worldOf("'dimensions': 2", rod("'position': [0, 0.05]") +
                                           ", {'type': 'ball', 'position': [0, 0.2], 'mass': 5.1}");
        stepTo(world, 30);
        QVERIFY(world.describe()->contactLines.empty());
        const std::shared_ptr<const Frame> frame = world.describe({}, {.showContacts = true});
        VERIFY_CONTAINS(frame->contactCaption, "red is 50 N");
        QVERIFY(std::ranges::any_of(frame->contactLines, [](const Line& line) {
            return glm::distance(Vec3(line.from), Vec3(0, 0.1, 0)) < 1e-3 && line.to.y > 0.2;
        }));
    }
};

SHOAL_TEST(BodyContactTest)

} // namespace shoal::test

#include "body_contact_test.moc"
