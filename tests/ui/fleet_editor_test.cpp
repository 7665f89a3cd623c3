#include "kit/table_view.h"
#include "support/scenes.h"
#include "support/suite.h"
#include "window/editor_fixture.h"

#include <QPushButton>
#include <QSignalSpy>

namespace shoal::test {

class FleetEditorTest : public EditorFixture {
    Q_OBJECT

    void openCrossing() {
        open("'objects': [{'type': 'maze', 'search': false, 'rows': ['@.@', '...', '@.@']}, "
             "{'type': 'fleet', 'follow': 'maze', "
             "'solver': 'cbs', 'textbook': true, 'agents': [{'start': [0, 1], 'goal': [2, 1]}, "
             "{'start': [1, 0], 'goal': [1, 2]}]}]");
    }

private slots:
    void theAgentsToolAddsMovesAndRemoves() {
        openMaze();
        keys("n");
        drag(cellPoint(2, 2), cellPoint(8, 2));
        QCOMPARE(keysOf("fleet")["agents"], json("[{'start': [2, 2], 'goal': [8, 2]}]"));
        EVENTUALLY_VERIFY(labelText("search").contains("cost 6"));
        drag(cellPoint(8, 2), cellPoint(8, 5));
        click(cellPoint(3, 9));
        QCOMPARE(keysOf("fleet")["agents"],
                 json("[{'start': [2, 2], 'goal': [8, 5]}, {'start': [3, 9], 'goal': [16, 2]}]"));
        EVENTUALLY_VERIFY(labelText("search").contains("agent 1:"));
        clickHolding("shift", cellPoint(2, 2));
        QCOMPARE(keysOf("fleet")["agents"].items().size(), 1U);
        QCOMPARE(undoSteps(), 4);
    }

    void explainStepsThroughCbs() {
        openCrossing();
        choose({"Maze", "Explain"});
        EVENTUALLY_VERIFY(labelText("cbs text").contains("Agents 0 and 1 meet in 1,1 at step 1."));
        QVERIFY(labelText("cbs text").contains("Agent 1 may not be in 1,1 at step 1."));
        click(centerOf(find<QPushButton>("Next")));
        EVENTUALLY_VERIFY(labelText("cbs text").contains("no conflict"));
    }

    void compareListsTheSolversAndAnOpenedPlanItsFaults() {
        openCrossing();
        choose({"Maze", "Compare"});
        EVENTUALLY_COMPARE(find<TableView>()->model()->rowCount(), 3);
        QCOMPARE(find<TableView>()->model()->index(0, 1).data().toString(), "5");
        choose({"Maze", "Compare"});
        write("plan.txt", "0:(0,1),(1,0),\n1:(1,1),(1,1),\n2:(2,1),(1,2),\n");
        withDialogs([&] { choose({"Maze", "Fleet", "Open Plan"}); }, {naming("plan.txt")});
        EVENTUALLY_COMPARE(find<TableView>()->model()->index(0, 1).data().toString(),
                           "agents 0 and 1 share the cell 1,1");
    }

    void undoCancelsAPlanThatWouldTakeHours() {
        QVERIFY(window().open("example:warehouse"));
        document().edit("Effort", [](Scene& scene) {
            Value& keys = scene.keysOf(scene.find("fleet")->id);
            keys = keys.with("max_effort", 1e6);
        });
        settled();
        QSignalSpy progress(&runner(), &Runner::progressed);
        choose({"Maze", "Compare"});
        EVENTUALLY_VERIFY(!progress.isEmpty());
        document().undo();
        QCOMPARE(settled().pictures.at(1).bodyCount, 300U);
    }

    void openedStepsStopAtTheFirstWrongOne() {
        open("'objects': [{'type': 'maze', 'start': [1, 0], 'rows': ['....']}]");
        write("steps.csv", "x,y\n1,0\n0,0\n2,0\n");
        withDialogs([&] { choose({"Maze", "Check Steps"}); }, {naming("steps.csv")});
        keys("s");
        EVENTUALLY_COMPARE(labelText("warning"),
                           "Step 2 is wrong: took 0,0 with f 4, but 2,0 had 2.");
    }

    void aNewSceneReplacesOneThatHasPlayedWithASelection() {
        openCrossing();
        click(treePoint("fleet"));
        runner().seek(10);
        settled();
        choose({"File", "New Maze"});
        QCOMPARE(settled().index, 0);
    }
};

SHOAL_TEST(FleetEditorTest)

} // namespace shoal::test

#include "fleet_editor_test.moc"
