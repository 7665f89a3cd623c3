#include "kit/table_view.h"
#include "maze/explain_panel.h"
#include "maze/maze_layout.h"
#include "support/suite.h"
#include "window/editor_fixture.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QDockWidget>
#include <QHeaderView>
#include <QPushButton>

namespace shoal::test {

class PathfindingLabTest : public EditorFixture {
    Q_OBJECT

    void openRows(const std::string& rows) {
        open("'objects': [{'type': 'maze', 'rows': [" + rows + "]}]");
    }

    QString explanation() {
        return find<ExplainPanel>()->accessibleDescription().replace(QChar::Nbsp, ' ');
    }

private slots:
    void aComparisonStepsTogetherAndShowsTheExcess() {
        openRows("'.999.', '.....'");
        choose({"Maze", "Compare"});
        keys("period");
        EVENTUALLY_COMPARE(labelText("figure 1 2"), "1");
        keys("s");
        EVENTUALLY_COMPARE(labelText("figure 0 1"), "0 %");
        EVENTUALLY_COMPARE(labelText("figure 1 0"), "28.41");
        pick("compare[0].algorithm", "Dijkstra");
        keys("s");
        EVENTUALLY_COMPARE(labelText("figure 1 1"), "0 %");
        withDialogs([&] { choose({"File", "Export", "Maze View as Picture"}); },
                    {naming("slide.svg")});
        EVENTUALLY_VERIFY(read("slide.svg").find("Dijkstra") != std::string::npos);
    }

    void runningUntilACellExplainsItsStep() {
        openRows("'.....', '.@@@.'");
        choose({"Maze", "Explain"});
        keys("u");
        for (const auto& [x, sentence] :
             {std::pair(3, "took 3,0: lowest f, 4.41 = g 3 + h 1.41."), std::pair(1, "took 1,0")}) {
            click(cellPoint(x, 0));
            EVENTUALLY_VERIFY2(explanation().contains(sentence), qPrintable(explanation()));
        }
        QCOMPARE(explanation().section('\n', 1, 1), "2,0 added, g 2");
    }

    void switchingCompareOffKeepsItsSearches() {
        openRows("'.....', '.@@@.'");
        choose({"Maze", "Compare"});
        EVENTUALLY_VERIFY(find<QComboBox>("compare[0].algorithm"));
        pick("compare[0].algorithm", "Dijkstra");
        const Value before = keysOf("maze")["compare"];
        choose({"Maze", "Compare"});
        QVERIFY(keysOf("maze")["compare"].items().empty());
        choose({"Maze", "Compare"});
        QCOMPARE(keysOf("maze")["compare"], before);
    }

    void aPresentationKeepsExplainAndPlotsReadable() {
        QVERIFY(window().open("example:classroom_astar"));
        choose({"Maze", "Explain"});
        keys("ctrl+p period period F11");
        window().setWindowState(Qt::WindowNoState);
        window().setGeometry(0, 0, 1280, 720);
        const auto* panel = find<ExplainPanel>();
        EVENTUALLY_VERIFY(panel->isVisible() && find<QDockWidget>("plots")->isVisible());
        QVERIFY(!find<QDockWidget>("inspector")->isVisible());
        EVENTUALLY_VERIFY(window().height() == 720 && panel->width() < 500);
        EVENTUALLY_VERIFY(panel->sheet()->font().pixelSize() >= 16);
        keys("F11");
        EVENTUALLY_VERIFY(find<QDockWidget>("scene")->isVisible() && panel->isVisible());
    }

    void theMazeViewIsFilmedAtTheChosenPace() {
        openRows("'.....'");
        withDialogs([&] { choose({"File", "Export", "Maze View as Film"}); },
                    {[](QWidget*) { keys("2 Return"); }, naming("film.png")});
        EVENTUALLY_VERIFY(QFile::exists(pathOf("film-0005.png")));
        QVERIFY(!QFile::exists(pathOf("film-0006.png")));
    }

    void selectedCellsMoveTurnAndPasteWithoutHarmOnTheWay() {
        openRows("'.......', '.@@.5..', '.@.....', '.......'");
        keys("q");
        drag(cellPoint(1, 1), cellPoint(2, 2));
        drag(cellPoint(1, 1), cellPoint(4, 1));
        drag(cellPoint(4, 1), cellPoint(2, 0));
        keys("z ctrl+c");
        moveMouse(cellPoint(0, 2));
        keys("ctrl+v x");
        QCOMPARE(keysOf("maze")["rows"], json("['..@@...', '...@5..', '@@.....', '@......']"));
        keys("Delete");
        QCOMPARE(keysOf("maze")["rows"].items().back().text(), ".......");
        QCOMPARE(undoSteps(), 6);
    }

    void aScenarioRunsSortsAndShowsAQuery() {
        write("a.txt", "....\n.##.\n");
        write("a.scen", "version 1\n0 a.txt 4 2 0 0 3 0 3\n0 a.txt 4 2 0 1 3 1 3\n");
        QVERIFY(window().open(pathOf("a.scen")));
        settled();
        click(centerOf(find<QCheckBox>("JPS")));
        click(centerOf(find<QPushButton>("run all")));
        EVENTUALLY_COMPARE(labelText("summary").count("1 mismatched"), 2);
        auto* table = find<TableView>("queries");
        table->sortByColumn(6, Qt::DescendingOrder);
        click(table->viewport()->mapToGlobal(
            table->visualRect(table->model()->index(1, 0)).center()));
        QCOMPARE(keysOf("maze")["algorithm"].text(), "jps");
        EVENTUALLY_VERIFY(labelText("search").contains("length 5"));
    }

    void anImageIsOpenedAtTheThresholdThatWasPreviewed() {
        write("a.pgm", "P2 3 1 255\n255 128 255\n");
        withDialogs([&] { window().open(pathOf("a.pgm")); },
                    {[](QWidget* /*dialog*/) { keys("Right Return"); }});
        QCOMPARE(keysOf("maze")["rows"], json("['.@.']"));
    }

    void unknownSymbolsOpenOnlyOnceTheWallsAreTicked() {
        write("a.txt", "~~~~\n~GoS\n");
        bool wasAsked = false;
        withDialogs([&] { window().open(pathOf("a.txt")); }, {[&](QWidget* dialog) {
                        wasAsked = !dialog->findChild<QDialogButtonBox*>()
                                        ->button(QDialogButtonBox::Open)
                                        ->isEnabled();
                        keys("space Return"); // The commonest symbol is the first in the list.
                    }});
        QVERIFY(wasAsked);
        QCOMPARE(keysOf("maze")["rows"], json("['@@@@', '@...']"));
        QCOMPARE(keysOf("maze")["start"], json("[3, 1]"));
    }

    void aBundleHoldsTheSceneAsItIsInTheEditor() {
        openMaze();
        withDialogs([&] { choose({"File", "Export", "Bundle"}); }, {naming("gift")});
        EVENTUALLY_VERIFY(QFile::exists(pathOf("gift/gift.shoal")));
        VERIFY_CONTAINS(read("gift/gift.shoal"), "\"maze\"");
    }
};

SHOAL_TEST(PathfindingLabTest)

} // namespace shoal::test

#include "pathfinding_lab_test.moc"
