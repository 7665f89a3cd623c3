#include "core/random.h"
#include "core/text.h"
#include "scene/diff.h"
#include "scene/edits.h"
#include "scene/object_text.h"
#include "scene/scene_text.h"
#include "support/scenes.h"
#include "support/suite.h"

namespace shoal::test {
namespace {

/// Makes one random edit. Some edits are rejected, and a rejected edit must change nothing.
void editAtRandom(Scene& scene, Random& random) {
    const Schema& schema = testSchema();
    const auto anyObject = [&] {
        return scene.objects.empty() ? ObjectId::World
                                     : scene.objects[random.below(int(scene.objects.size()))].id;
    };
    const ObjectId id = anyObject();
    const Slot slot{random.chance(0.4) ? ObjectId::World : anyObject(), anyObject()};
    const std::string name = concat("n", random.below(8));
    const int choice = id == ObjectId::World ? 0 : random.below(8);
    if (choice <= 1) {
        Problems ignored;
        const Value list =
            json(random.chance(0.5) ? "[{'type': 'group', 'children': [{'type': 'ball'}]}]"
                                    : concat("[{'type': 'tether', 'affects': ['", name, "']}]"));
        insertObjects(scene, schema, readObjects(list, scene, schema, ignored), slot);
    } else if (choice == 2) {
        removeObject(scene, id);
    } else if (choice <= 4) {
        renameObject(scene, schema, id, name);
    } else if (choice <= 6) {
        moveObject(scene, schema, id, slot);
    } else {
        setValue(scene, schema, id, KeyPath("position"),
                 random.chance(0.7) ? std::optional(toValue(Vec3(random.uniform())))
                                    : std::nullopt);
    }
}

} // namespace

class DiffTest : public QObject {
    Q_OBJECT

private slots:
    void revisionsUndoAndRedoRandomEdits() {
        Random random(1);
        Scene scene;
        for (int round = 0; round < 1500; ++round) {
            const Scene before = scene;
            for (int edits = 1 + random.below(8); edits > 0; --edits) {
                const Scene untouched = scene;
                QVERIFY(errorOf([&] { editAtRandom(scene, random); }).empty() ||
                        scene == untouched);
            }
            Scene copy = before;
            Revision(before, scene, testSchema()).apply(copy, testSchema());
            QVERIFY(copy == scene);
            Revision(scene, before, testSchema()).apply(copy, testSchema());
            QVERIFY(copy == before);
            if (scene.objects.size() > 14) {
                scene.objects.clear();
            }
        }
    }

    void aRenameIsOneEventAndRewritesReferences() {
        const Scene before = sceneOf(
            "'objects': [{'type': 'ball'}, {'type': 'tether', 'to': 'ball', 'affects': ['ball']}],"
            "'events': [{'frame': 1, 'do': 'remove', 'object': 'ball'},"
            "{'frame': 2, 'do': 'add', 'value': {'type': 'ball', 'name': 'ball'}},"
            "{'frame': 3, 'do': 'remove', 'object': 'ball'}]");
        Scene after = before;
        renameObject(after, testSchema(), after.objects[0].id, "globe");
        QCOMPARE(after.objects[1].keys, json("{'to': 'globe', 'affects': ['globe']}"));
        QCOMPARE(after.events.items()[0]["object"], "globe");
        // This event refers to the later object of that name.
        QCOMPARE(after.events.items()[2]["object"], "ball");

        const std::vector<Event> events = diff(before, after, testSchema());
        QCOMPARE(events.size(), 1U);
        QCOMPARE(
            writeEvent(events[0], 5),
            json("{'frame': 5, 'do': 'set', 'object': 'ball', 'key': 'name', 'value': 'globe'}"));
    }

    void aStrokeHoldsOnlyTheChangedCells() {
        const Scene before =
            sceneOf("'objects': [{'type': 'maze', 'rows': ['......', '......', '......']}]");
        const Scene after =
            sceneOf("'objects': [{'type': 'maze', 'rows': ['......', '.@@..3', '......']}]");
        const Revision revision(before, after, testSchema());
        QCOMPARE(revision.events().size(), 1U);
        QCOMPARE(revision.events()[0].value, json("[[1, 1, '@@'], [5, 1, '3']]"));
        Scene painted = before;
        revision.apply(painted, testSchema());
        QVERIFY(painted == after);
    }

    void paintIsCutOffAtTheEdge() {
        Scene scene = sceneOf("'objects': [{'type': 'maze', 'rows': ['...']}]");
        applyEvent(scene, testSchema(),
                   {Event::Kind::Paint, "maze", "rows",
                    json("[[2, 0, '@@@'], [0, 9, '@'], [7, 0, '@']]")});
        QCOMPARE(scene.objects[0].keys["rows"], json("['..@']"));
    }

    void aGroupCannotGoInsideItself() {
        Scene scene = sceneOf("'objects': [{'type': 'group', 'name': 'a', 'children': [{'type': "
                              "'group', 'name': 'b'}]}]");
        VERIFY_CONTAINS(errorOf([&] {
                            applyEvent(scene, testSchema(), {Event::Kind::Set, "a", "parent", "b"});
                        }),
                        "inside itself");
    }
};

SHOAL_TEST(DiffTest)

} // namespace shoal::test

#include "diff_test.moc"
