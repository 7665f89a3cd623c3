#include "core/text.h"
#include "scene/scene_text.h"
#include "support/scenes.h"
#include "support/suite.h"

namespace shoal::test {
namespace {

/// Reads the parts as a scene of version 1, and returns the file that saving it gives.
Value migrated(std::string parts) {
    std::ranges::replace(parts, '\'', '"');
    Problems ignored;
    const std::string text = concat(R"({"format": "shoal-scene", "version": 1, )", parts, "}");
    return json(writeScene(readScene(text, testSchema(), ignored), testSchema()));
}

} // namespace

class MigrationTest : public QObject {
    Q_OBJECT

private slots:
    void anFbxModelKeepsItsRawNumbersAndAClothItsForcePerNode() {
        const Value file =
            migrated("'objects': [{'type': 'obstacle', 'name': 'a', 'file': 'a.FBX'},"
                     "{'type': 'obstacle', 'name': 'b', 'file': 'b.obj'},"
                     "{'type': 'flock', 'name': 'c', 'file': 'c.fbx'},"
                     "{'type': 'cloth', 'name': 'd'},"
                     "{'type': 'cloth', 'name': 'e', 'resolution': [4, 5]}]");
        QCOMPARE(file["version"], Value(2));
        QCOMPARE(file["objects"],
                 json("[{'type': 'obstacle', 'name': 'a', 'file': 'a.FBX', 'file_units': false},"
                      "{'type': 'obstacle', 'name': 'b', 'file': 'b.obj'},"
                      "{'type': 'flock', 'name': 'c', 'file': 'c.fbx', 'file_units': false},"
                      "{'type': 'cloth', 'name': 'd', 'exposure': 441},"
                      "{'type': 'cloth', 'name': 'e', 'resolution': [4, 5], 'exposure': 20}]"));
    }

    void eventsAreMigratedToo() {
        const Value file = migrated(
            "'objects': [{'type': 'obstacle'}], 'events': ["
            "{'frame': 1, 'do': 'add', 'value': {'type': 'group', 'children': [{'type': 'cloth', "
            "'resolution': [2, 2]}]}},"
            "{'frame': 2, 'do': 'set', 'object': 'cloth', 'key': 'name', 'value': 'flag'},"
            "{'frame': 3, 'do': 'set', 'object': 'flag', 'key': 'resolution[0]', 'value': 5},"
            "{'frame': 4, 'do': 'set', 'object': 'nobody', 'key': 'file', 'value': 'a.fbx'},"
            "{'frame': 5, 'do': 'set', 'object': 'obstacle', 'key': 'file', 'value': 'a.fbx'}]");
        const Value::Items& events = file["events"].items();
        QCOMPARE(events.size(), 7U);
        QCOMPARE(events[0]["value"]["children"].items()[0]["exposure"], Value(4));
        QCOMPARE(
            events[3],
            json("{'frame': 3, 'do': 'set', 'object': 'flag', 'key': 'exposure', 'value': 10}"));
        QCOMPARE(events[6], json("{'frame': 5, 'do': 'set', 'object': 'obstacle', 'key': "
                                 "'file_units', 'value': false}"));
    }

    void aForceIsSharedAmongAClothsNodes() {
        for (const auto& [keys, newtons] :
             {std::pair("'resolution': [3, 3]", 2.0), std::pair("'resolution': [9, 9]", 2.0),
              std::pair("'resolution': [3, 3], 'exposure': 9", 18.0)}) {
            World world = worldOf("'gravity': [0, 0, 0], 'boundary': 'open'",
                                  concat("{'type': 'cloth', 'pins': 'none', ", keys,
                                         "}, {'type': 'wind', 'force': [0, 0, 2]}"));
            stepTo(world, 60);
            VERIFY_NEAR(*metricOf(world, "world", "momentum_z"), newtons, 1e-6);
        }
    }
};

SHOAL_TEST(MigrationTest)

} // namespace shoal::test

#include "migration_test.moc"
