#include "panels/banner.h"
#include "panels/problems_panel.h"
#include "support/suite.h"
#include "window/editor_fixture.h"

#include <QDir>
#include <QProcess>
#include <QStandardPaths>

#include <tuple>

namespace shoal::test {
namespace {

std::string ballOf(int mass) {
    return QString("'objects': [{'type': 'ball', 'mass': %1}]").arg(mass).toStdString();
}

QStringList copies() {
    return QDir(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) +
                "/recovery")
        .entryList({"*.shoal"});
}

} // namespace

class SafetyTest : public EditorFixture {
    Q_OBJECT

private slots:
    void aKilledEditorsUnnamedWorkIsOfferedBackButNotALivingOnes() {
        write("level.map", "type octile\nheight 2\nwidth 2\nmap\n..\n..\n");
        QProcess other;
        other.start(SHOAL_EDITOR, {pathOf("level.map")});
        // Up grows the maze once it is shown, which on a slow machine is long after the window.
        for (int tries = 0; tries < 40 && copies().isEmpty(); ++tries) {
            QProcess finder;
            finder.start("xdotool", {"search", "--sync", "--onlyvisible", "--name", "level.map",
                                     "windowfocus", "--sync", "key", "Up"});
            QVERIFY(finder.waitForFinished(patienceMilliseconds));
            std::ignore = QTest::qWaitFor([] { return !copies().isEmpty(); }, 3'000);
        }
        QCOMPARE(copies().size(), 1);
        QVERIFY(!window().offerRecovery());
        other.kill();
        other.waitForFinished();

        withDialogs([&] { window().offerRecovery(); }, {clicking(QMessageBox::Open)});
        const Value rows = keysOf("maze")["rows"];
        QVERIFY(rows.items().size() > 2);
        QCOMPARE(rows.items().back().text(), std::string(rows.items().size(), '.'));
        QVERIFY(document().isModified() && window().windowTitle().startsWith("level.map"));
        settled();
        QCOMPARE(copies().size(), 1);
        restart();
        QVERIFY(copies().isEmpty());
    }

    void aFileThatChangesOnDiskReloadsOrAsks() {
        open(ballOf(2));
        write("scene.shoal", sceneText(ballOf(3)));
        EVENTUALLY_COMPARE(keysOf("ball")["mass"].number(), 3);
        write("scene.shoal", "{broken");
        EVENTUALLY_VERIFY(find<Banner>()->text().contains("changed on disk"));
        enter("mass", "4");
        withDialogs([&] { write("scene.shoal", sceneText(ballOf(5))); },
                    {clicking(QMessageBox::No)});
        QCOMPARE(keysOf("ball")["mass"].number(), 4);
        withDialogs([&] { write("scene.shoal", sceneText(ballOf(6))); },
                    {clicking(QMessageBox::Yes)});
        EVENTUALLY_COMPARE(keysOf("ball")["mass"].number(), 6);
    }

    void aSaveThatWouldDropCommentsAsksFirst() {
        open("/* mine */" + ballOf(2));
        withDialogs([&] { keys("ctrl+s"); }, {clicking(QMessageBox::Cancel)});
        VERIFY_CONTAINS(read("scene.shoal"), "mine");
        withDialogs([&] { keys("ctrl+s"); }, {clicking(QMessageBox::Save)});
        EVENTUALLY_VERIFY(read("scene.shoal").find("mine") == std::string::npos);
    }

    void theProblemsDockListsAllAndAClickSelectsTheCause() {
        open("'objects': [{'type': 'ball', 'mas': 1}, {'type': 'obstacle', 'shape': 'mesh', "
             "'file': 'gone.obj'}, {'type': 'cloud', 'count': -1}]");
        auto* list = find<ProblemsPanel>();
        EVENTUALLY_VERIFY(list->isVisible() && list->count() == 3);
        click(list->viewport()->mapToGlobal(list->visualItemRect(list->item(1)).center()));
        QCOMPARE(document().selection(), std::vector{document().scene().find("obstacle")->id});
    }

    void aRunThatTurnsNonFinitePausesAtItsLastGoodFrame() {
        open("'world': {'boundary': 'open'}, 'objects': [{'type': 'spring_mesh', 'name': 'wild', "
             "'integrator': 'euler', 'nodes': [{}, {'position': [1, 0]}],"
             "'springs': [{'a': 0, 'b': 1, 'stiffness': 1e9, 'rest_length': 2}]}]");
        keys("space");
        EVENTUALLY_VERIFY(find<Banner>()->text().contains("\"wild\": it blew up"));
        QVERIFY(find<Banner>()->text().contains(QString("after frame %1.").arg(settled().index)));
        QCOMPARE(settled().pictures.size(), 1U);
    }
};

SHOAL_TEST(SafetyTest)

} // namespace shoal::test

#include "safety_test.moc"
