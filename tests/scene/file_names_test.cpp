#include "scene/file_names.h"
#include "support/scenes.h"
#include "support/suite.h"

namespace shoal::test {

class FileNamesTest : public QObject {
    Q_OBJECT

private slots:
    void fileNamesStillResolveAfterAMoveToAnotherFolder() {
        Scene scene = sceneOf(
            "'objects': [{'type': 'obstacle', 'file': 'models\\\\a.obj'}, {'type': 'obstacle', "
            "'file': '/nowhere/b.obj'}, {'type': 'obstacle', 'file': 'example:basin.obj'}],"
            "'events': [{'frame': 1, 'do': 'set', 'object': 'obstacle', 'key': 'file', 'value': "
            "'c.obj'}, {'frame': 2, 'do': 'add', 'value': {'type': 'obstacle', 'file': 'd.obj'}}]");
        scene.folder = "/nowhere/one";
        QVERIFY(movedTo(scene.folder, scene, testSchema()) == scene);
        const Scene moved = movedTo("/nowhere/two", scene, testSchema());
        QCOMPARE(moved.objects[0].keys["file"].text(), "../one/models/a.obj");
        QCOMPARE(moved.objects[1].keys["file"].text(), "/nowhere/b.obj");
        QCOMPARE(moved.objects[2].keys["file"].text(), "example:basin.obj");
        QCOMPARE(moved.events.items()[0]["value"].text(), "../one/c.obj");
        QCOMPARE(moved.events.items()[1]["value"]["file"].text(), "../one/d.obj");
    }

    void aFirstSaveNamesNearbyFilesRelatively() {
        const Scene scene =
            sceneOf("'objects': [{'type': 'obstacle', 'file': '/nowhere/one/a.obj'}]");
        QCOMPARE(movedTo("/nowhere", scene, testSchema()).objects[0].keys["file"].text(),
                 "one/a.obj");
        QCOMPARE(movedTo("/elsewhere", scene, testSchema()).objects[0].keys["file"].text(),
                 "/nowhere/one/a.obj");
    }
};

SHOAL_TEST(FileNamesTest)

} // namespace shoal::test

#include "file_names_test.moc"
