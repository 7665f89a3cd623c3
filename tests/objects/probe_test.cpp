#include "core/text.h"
#include "support/scenes.h"
#include "support/suite.h"

namespace shoal::test {
namespace {

/// Balls named after their x, on the line y = 5.
World probing(const std::string& probe, const std::string& world = {}) {
    std::string objects = "{'type': 'probe', " + probe + "}";
    for (const int x : {3, -9, 1, 2}) {
        objects += concat(", {'type': 'ball', 'name': '", x, "', 'radius': 0.4, 'position': [", x,
                          ", 5]}");
    }
    return {sceneOf("'world': {'gravity': [0, 0]" + world + "}, 'objects': [" + objects + "]"),
            testTypes()};
}

std::string found(const World& world) {
    std::string names;
    const Value structure = world.inspect("probe");
    for (const Value& result : structure["results"].items()) {
        names += result["object"].text() + " ";
    }
    return names;
}

} // namespace

class ProbeTest : public QObject {
    Q_OBJECT

private slots:
    void eachQueryFindsItsBodiesInBothDimensions() {
        for (const std::string world : {"", ", 'dimensions': 2"}) {
            QCOMPARE(found(probing("'position': [0, 5], 'radius': 1.7", world)), "1 2 ");
            QCOMPARE(
                found(probing(
                    "'position': [0, 5], 'query': 'contains', 'shape': 'box', 'size': [6, 1, 1]",
                    world)),
                "1 2 ");
            QCOMPARE(
                found(probing("'position': [2.2, 0], 'query': 'nearest', 'maximum': 3", world)),
                "2 3 1 ");
            QCOMPARE(found(probing("'position': [9, 5.5], 'query': 'raytrace', 'end': [1.9, 5.5], "
                                   "'ray_radius': 0.2",
                                   world)),
                     "3 2 ");
            QCOMPARE(
                found(probing("'position': [9.9, 5], 'radius': 1", world + ", 'boundary': 'wrap'")),
                "-9 ");
            // Upright, this box would hold all three.
            QCOMPARE(found(probing("'position': [2, 5], 'rotation': [0, 0, 45], 'query': "
                                   "'contains', 'shape': 'box', 'size': [9, 1, 1]",
                                   world)),
                     "2 ");
        }
    }

    void affectsLimitsItEvenAmongManyObjects() {
        std::string objects;
        for (int i = 0; i < 200; ++i) {
            objects += concat("{'type': 'ball', 'name': 'b", i,
                              "', 'collide': false, 'position': [0, ", i * 0.1, "]}, ");
        }
        const World world(
            sceneOf("'objects': [" + objects +
                    "{'type': 'group', 'children': [{'type': 'ball', 'position': [0, 99]}]},"
                    "{'type': 'probe', 'query': 'nearest', 'maximum': 2, 'affects': ['b193', "
                    "'group']}]"),
            testTypes());
        QCOMPARE(found(world), "b193 ball ");
    }

    void aShuttleCountsWhatEntersAndLeavesAndFlashesIt() {
        World world = probing("'position': [1, 5], 'radius': 0.05, 'motion': {'kind': 'shuttle', "
                              "'to': [5, 5], 'period': 2}");
        double entered = 0;
        double left = 0;
        while (world.frame() < 60) {
            world.step();
            entered += *metricOf(world, "probe", "entered");
            left += *metricOf(world, "probe", "left");
            if (metricOf(world, "probe", "entered") > 0.0) {
                QVERIFY(world.describe()->pictures[0].spheres.back().color ==
                        Color::fromHex(0xffffff));
            }
        }
        QVERIFY(entered == 2 && left == 3);
        QVERIFY(world.describe()->pictures[0].spheres[0].center == Point(5, 5, 0));
    }

    void anOrbitIsRightHanded() {
        for (const auto& [keys, place] :
             {std::pair("", Vec3(1, 6, -2)), std::pair(", 'dimensions': 2", Vec3(0, 7, 0))}) {
            World world = probing(
                "'position': [3, 6], 'motion': {'kind': 'orbit', 'center': [1, 5], 'period': 1}",
                keys);
            stepTo(world, 15);
            QVERIFY(nearlyEqual(world.describe()->pictures[0].spheres[0].center, place, 1e-6));
        }
    }

    void theOverlayShowsTheIndexAndWhatATracedProbeVisits() {
        const Scene scene = sceneOf(
            "'world': {'dimensions': 2, 'spatial_index': 'power_tree'},"
            "'objects': [{'type': 'probe', 'position': [0, 9]}, {'type': 'cloud', 'count': 500}]");
        const World world(scene, testTypes());
        const auto plain = world.describe();
        const auto shown = world.describe({}, {true, {scene.objects[0].id}});
        QVERIFY(plain->overlay.empty() && shown->overlay.size() > 100);
        VERIFY_CONTAINS(shown->overlayCaption, "power_tree: 500 bodies");
        const std::size_t visited =
            shown->pictures[0].lines.size() - plain->pictures[0].lines.size();
        QVERIFY(visited >= 4 && visited < shown->overlay.size() / 4);
    }
};

SHOAL_TEST(ProbeTest)

} // namespace shoal::test

#include "probe_test.moc"
