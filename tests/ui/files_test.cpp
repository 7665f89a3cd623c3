#include "support/suite.h"
#include "window/editor_fixture.h"

#include <QLineEdit>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QWindow>

namespace shoal::test {
namespace {

const std::string mapText = "type octile\nheight 3\nwidth 6\nmap\n.@....\n@@.TT.\n......\n";

} // namespace

class EditorFilesTest : public EditorFixture {
    Q_OBJECT

private slots:
    void saveKeepsAValueThatWasTypedButNotConfirmed() {
        open("'objects': [{'type': 'ball', 'mine': [1]}]");
        click(centerOf(find<QLineEdit>("mass")));
        keys("ctrl+a 4 2 ctrl+s");
        VERIFY_CONTAINS(read("scene.shoal"), R"("mass": 42, "mine": [1])");
        click(treePoint("ball"));
        keys("F2 x");
        choose({"File", "Save"});
        VERIFY_CONTAINS(read("scene.shoal"), R"("name": "x")");
        click(treePoint("World"));
        click(centerOf(find<QPlainTextEdit>()));
        keys("h i ctrl+s");
        VERIFY_CONTAINS(read("scene.shoal"), R"("notes": "hi")");
        QVERIFY(!window().isWindowModified());
    }

    void theTitleMarksChangesAndClosingAsks() {
        openMaze();
        click(cellPoint(3, 3));
        QVERIFY(window().isWindowModified() && window().windowTitle().startsWith("scene.shoal[*]"));
        withDialogs([] { keys("ctrl+q"); }, {clicking(QMessageBox::Cancel)});
        QVERIFY(window().isVisible());
        withDialogs([] { keys("ctrl+q"); }, {clicking(QMessageBox::Save)});
        QVERIFY(!window().isVisible());
        VERIFY_CONTAINS(read("scene.shoal"), "\"...@....");
    }

    void aFailedOpenLeavesTheSceneAlone() {
        openMaze();
        click(cellPoint(3, 3));
        const Scene before = document().scene();
        write("broken.shoal", "{\n\n\"format\": ");
        QString message;
        withDialogs([] { keys("ctrl+o"); },
                    {naming("broken.shoal"), clicking(QMessageBox::Ok, &message)});
        VERIFY_CONTAINS(message.toStdString(), "broken.shoal:3: not valid JSON");
        QVERIFY(document().scene() == before && undoSteps() == 1 && window().isWindowModified());
    }

    void aFailedSaveSaysSoAndKeepsTheChanges() {
        QVERIFY(QDir().mkpath(pathOf("gone")));
        write("gone/a.shoal", sceneText("'objects': [{'type': 'ball'}]"));
        QVERIFY(window().open(pathOf("gone/a.shoal")) && QDir(pathOf("gone")).removeRecursively());
        keys("ctrl+d");
        QString message;
        withDialogs([] { keys("ctrl+s"); }, {clicking(QMessageBox::Ok, &message)});
        VERIFY_CONTAINS(message.toStdString(), "a.shoal: cannot be written");
        QVERIFY(window().isWindowModified());
    }

    void anOpenedMapIsSavedAsASceneAndNeverOverwritten() {
        write("level.map", mapText);
        withDialogs([] { keys("ctrl+o"); }, {naming("level.map")});
        QCOMPARE(settled().bounds.size().x, 6);
        keys("s");
        settled();
        QVERIFY(labelText("search").contains("Path found"));
        click(cellPoint(3, 0));
        withDialogs([] { keys("ctrl+s"); }, {naming("level.map"), [](QWidget*) { keys("alt+p"); }});
        QCOMPARE(read("level.map"), mapText);

        const Scene saved = document().scene();
        keys("ctrl+n");
        choose({"File", "Open Recent", "level.map.shoal"});
        QVERIFY(document().scene() == saved);
        withDialogs([&] { choose({"File", "Export", "Maze as Map"}); }, {naming("out")});
        VERIFY_CONTAINS(read("out.map"), "map\n.@.@..\n@@.@@.\n");
    }

    void aDroppedFileOpens() {
        write("level.map", mapText);
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(pathOf("level.map"))});
        for (const QWidget* target :
             {find<QWidget>("inspector"), find<QWidget>("scene"), window().centralWidget()}) {
            keys("ctrl+n");
            const QPoint point = window().mapFromGlobal(centerOf(target));
            dropOn(window(), point, data);
            EVENTUALLY_VERIFY(window().windowTitle().startsWith("level.map"));
        }
    }

    void anExampleOpensFromTheMenuAfterAsking() {
        keys("Up");
        withDialogs([&] { choose({"File", "Examples", "Particles", "Bouncing ball"}); },
                    {clicking(QMessageBox::Discard)});
        EVENTUALLY_VERIFY(runner().frame() && runner().frame()->index > 0);
        QCOMPARE(runner().frame()->pictures.at(0).spheres.size(), 1U);
        QVERIFY(!window().isWindowModified());
    }

    void savingOffersToKeepTheMarksAndRemembersTheAnswer() {
        const auto changeMassAt = [&](FrameIndex frame, const QString& mass) {
            runner().seek(frame);
            settled();
            enter("mass", mass);
        };
        open("'objects': [{'type': 'ball', 'mass': 2}]");
        changeMassAt(800, "5");
        withDialogs([] { keys("ctrl+s"); }, {[](QWidget*) { keys("Return"); }});
        QVERIFY(!document().isModified());
        QVERIFY(window().open(pathOf("scene.shoal")));
        QCOMPARE(keysOf("ball")["mass"], Value(2));
        changeMassAt(900, "7");
        keys("ctrl+s");
        QVERIFY(window().open(pathOf("scene.shoal")));
        QCOMPARE(document().scene().events,
                 json("[{'frame': 800, 'do': 'set', 'object': 'ball', 'key': 'mass', 'value': 5}, "
                      "{'frame': 900, 'do': 'set', 'object': 'ball', 'key': 'mass', 'value': 7}]"));
        choose({"File", "Save Keeps"});
        changeMassAt(950, "9");
        keys("ctrl+s");
        QVERIFY(window().open(pathOf("scene.shoal")));
        QCOMPARE(keysOf("ball")["mass"], Value(9));
    }
};

SHOAL_TEST(EditorFilesTest)

} // namespace shoal::test

#include "files_test.moc"
