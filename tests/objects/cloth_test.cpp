#include "core/parallel.h"
#include "core/text.h"
#include "scene/gestures.h"
#include "support/scenes.h"
#include "support/suite.h"

#include <set>

namespace shoal::test {
namespace {

World clothWorld(const std::string& keys, const std::string& others = {}) {
    return worldOf("", concat("{'type': 'cloth', 'position': [-1, 4, -1], ", keys, "}", others));
}

const std::vector<Particle>& nodesOf(const World& world) {
    return world.state().particles.batches()[0].particles;
}

} // namespace

class ClothTest : public QObject {
    Q_OBJECT

private slots:
    void aSoftClothSagsByHookesLaw() {
        World world =
            clothWorld("'resolution': [4, 7], 'stiffness': 20, 'mass': 2.8, 'shear_stiffness': 0",
                       ", {'type': 'medium', 'drag': 14}");
        stepTo(world, 600);
        VERIFY_NEAR(nodesOf(world).back().position.y, 2 - 21 * 0.1 * 9.81 / 20, 0.005);
        QVERIFY(nodesOf(world)[3].position == Vec3(1, 4, -1));
    }

    void aStiffClothSagsByHookesLawAtAnyFrameRate() {
        for (const int frameRate : {24, 60, 2000}) {
            World world =
                worldOf(concat("'frame_rate': ", frameRate),
                        "{'type': 'cloth', 'position': [0, 4], 'resolution': [3, 21], 'stiffness': "
                        "8000, 'mass': 0.63}, {'type': 'medium', 'drag': 10}");
            stepTo(world, 2 * FrameIndex(frameRate));
            const double sag = 210 * 0.01 * 9.81 / 8000;
            VERIFY_NEAR(2 - nodesOf(world).back().position.y, sag, 0.02 * sag);
        }
    }

    void aLargeClothHoldsTogetherAlikeOnAnyThreads() {
        std::set<std::uint64_t> hashes;
        for (const int threads : {1, 3}) {
            World world =
                clothWorld("'resolution': [151, 171], 'stiffness': 1e9, 'rotation': [30, 0, 0]");
            withThreads(threads, [&] { stepTo(world, 20); });
            hashes.insert(world.hash());
            QVERIFY(*metricOf(world, "cloth", "max_strain") < 0.03);
        }
        QCOMPARE(hashes.size(), 1U);
    }

    void itSlidesOrSticksByCoulombsLaw() {
        for (const double friction : {0.3, 0.6}) {
            World world =
                worldOf("'gravity': [5, -10, 0]",
                        concat("{'type': 'cloth', 'position': [0, 0.02, 0], 'rotation': [-90, 0, "
                               "0], 'pins': 'none', 'resolution': [5, 5], 'friction': ",
                               friction, "}"));
            stepTo(world, 60);
            VERIFY_NEAR(nodesOf(world).front().velocity.x, std::max(0.0, 5 - 10 * friction), 0.02);
        }
    }

    void threadsNeverPush() {
        World world = clothWorld("'resolution': [2, 3], 'pins': [4, 5]");
        stepTo(world, 18);
        VERIFY_NEAR(nodesOf(world)[2].position.y, 3 - 9.81 * 0.09 / 2, 0.06);
    }

    void itHangsStillAndWholeFromTwoPinsAtAnyStiffness() {
        for (const char* keys : {"'stiffness': 1e4, 'resolution': [12, 9]",
                                 "'stiffness': 1e12, 'resolution': [41, 40]"}) {
            World world = clothWorld(concat("'pins': 'top_corners', 'tear_strain': 0.05, ", keys));
            const std::optional<double> threads = metricOf(world, "cloth", "springs");
            stepTo(world, 750);
            QCOMPARE(metricOf(world, "cloth", "springs"), threads);
            // Without air it may still sway about its pins, by a few centimetres a second.
            VERIFY_NEAR(*metricOf(world, "cloth", "kinetic_energy"), 0, 1e-3);
        }
    }

    void aHandRipsEvenAStiffCloth() {
        World world = clothWorld("'stiffness': 1e9, 'tear_strain': 0.3");
        for (int frame = 0; frame < 60; ++frame) {
            world.apply(gestureEvent("cloth", Grab{430, {0, 2 - frame / 40.0, -1}}));
            world.step();
        }
        QVERIFY(*metricOf(world, "cloth", "springs") < 840);
        QVERIFY(nodesOf(world)[430].position == Vec3(0, 2 - 59 / 40.0, -1));
    }

    void aCutTakesWhatIsBehindTheStrokeFromTheEye() {
        // Seen from twice as far, the stroke covers x from -0.55 to 0.55: eleven threads.
        World world = clothWorld("'size': [2, 2]");
        world.apply(gestureEvent(
            "cloth",
            Cut{.from = {-0.275, 3.05, 1}, .to = {0.275, 3.05, 1}, .eye = Vec3(0, 3.05, 3)}));
        QCOMPARE(metricOf(world, "cloth", "springs"), 840.0 - 11);
        QCOMPARE(world.describe()->pictures[0].meshes.at(0).skin->corners.size(), 3U * (800 - 22));
    }

    void aPinThatIsSetDuringARunHoldsItsNodeWhereItIs() {
        World world = clothWorld("'pins': 'none'");
        stepTo(world, 20);
        const Vec3 place = nodesOf(world)[7].position;
        world.apply({Event::Kind::Set, "cloth", "pins", json("[7]")});
        stepTo(world, 60);
        QVERIFY(nodesOf(world)[7].position == place && place.y < 3.5);
        VERIFY_CONTAINS(problemsIn("'objects': [{'type': 'cloth', 'pins': [441]}]"), "0 to 440");
    }

    void itLiesOnEachKindOfObstacleWithoutSinkingOrCreeping() {
        for (const char* shape :
             {"'size': [1, 4, 1]", "'shape': 'cylinder', 'radius': 0.6, 'height': 4",
              "'shape': 'capsule', 'radius': 0.6, 'height': 2.8",
              "'shape': 'mesh', 'file': 'example:basin.obj', 'scale': 0.2, 'position': [0, 2]"}) {
            World world = clothWorld(
                "'rotation': [-90, 0, 0], 'pins': 'none', 'friction': 1, 'thickness': 0.05",
                concat(", {'type': 'obstacle', ", shape, "}, {'type': 'medium', 'drag': 2.6}"));
            stepTo(world, 480);
            const Vec3 middle = nodesOf(world)[220].position;
            stepTo(world, 780);
            QVERIFY2(middle.y > 2.049 && glm::distance(nodesOf(world)[220].position, middle) < 1e-3,
                     shape);
        }
    }
};

SHOAL_TEST(ClothTest)

} // namespace shoal::test

#include "cloth_test.moc"
