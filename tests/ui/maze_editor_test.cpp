#include "figures/cell_glyphs.h"
#include "maze/maze_canvas.h"
#include "search/random_grid.h"
#include "support/suite.h"
#include "window/editor_fixture.h"

#include <QSpinBox>

namespace shoal::test {
namespace {

MazeLayout layoutOf(const Document& document) {
    return MazeLayout::of(*document.scene().find("maze"));
}

std::ptrdiff_t wallsOf(const Document& document) {
    const MazeLayout layout = layoutOf(document);
    return std::ranges::count(layout.grid.cells(), wallTerrain);
}

} // namespace

class MazeEditorTest : public EditorFixture {
    Q_OBJECT

private slots:
    void theFirstStartIsReadyToPlayAndStopsAtTheAnswer() {
        QVERIFY(labelText("search").contains("Ready"));
        pick("speed", "As fast as possible");
        keys("space");
        const FrameIndex end = settled().index;
        QVERIFY(labelText("search").contains("Path found"));
        QVERIFY(labelText("search").contains(QString(";%1 expanded").arg(end)));
        QVERIFY(!window().isWindowModified());
    }

    void aFastDragSkipsNoCell() {
        openMaze();
        drag(cellPoint(3, 0), cellPoint(15, 11));
        QCOMPARE(wallsOf(document()), 12 + 11 + 1);
        QCOMPARE(undoSteps(), 1);
        keys("s");
        settled();
        QVERIFY(labelText("search").contains("No path"));
    }

    void aDragThatStartsOnAWallErasesUnlessShiftIsHeld() {
        openMaze();
        drag(cellPoint(2, 5), cellPoint(9, 5));
        drag(cellPoint(7, 5), cellPoint(12, 5));
        QCOMPARE(wallsOf(document()), 5);
        keys("bracketright bracketright");
        clickHolding("shift", cellPoint(2, 5));
        QCOMPARE(wallsOf(document()), 5 + 7);
    }

    void undoOrEscInTheMiddleOfADragCancelsIt() {
        openMaze();
        click(cellPoint(1, 9));
        const Scene before = document().scene();
        for (const char* key : {"ctrl+z", "Escape"}) {
            pressMouse(cellPoint(4, 4));
            moveMouse(cellPoint(9, 4));
            QCOMPARE(wallsOf(document()), 7);
            keys(key);
            moveMouse(cellPoint(9, 8));
            releaseMouse();
            QVERIFY(document().scene() == before);
            QCOMPARE(document().history().count(), 1);
            QCOMPARE(undoSteps(), 1);
        }
        keys("ctrl+z");
        QCOMPARE(wallsOf(document()), 0);
    }

    void deletingTheMazeInTheMiddleOfADragLosesNothing() {
        openMaze();
        const Scene before = document().scene();
        pressMouse(cellPoint(4, 4));
        keys("Delete");
        moveMouse(cellPoint(9, 8));
        releaseMouse();
        keys("ctrl+z");
        QVERIFY(document().scene() == before);
    }

    void aClickThatChangesNothingAddsNoUndoStep() {
        openMaze();
        click(cellPoint(0, 0));
        click(find<MazeCanvas>()->mapToGlobal(QPoint(3, 3)));
        pick("terrain", "Open");
        click(cellPoint(5, 5));
        choose({"Maze", "Clear"});
        QCOMPARE(document().history().count(), 0);
        QVERIFY(!window().isWindowModified());
    }

    void lineRectangleAndFillDrawWhereTheyEnd() {
        openMaze();
        keys("l");
        pressMouse(cellPoint(6, 0));
        moveMouse(cellPoint(15, 9));
        moveMouse(cellPoint(6, 11));
        releaseMouse();
        QCOMPARE(wallsOf(document()), 12);
        keys("r");
        drag(cellPoint(12, 5), cellPoint(10, 2));
        QCOMPARE(wallsOf(document()), 12 + 3 * 4);
        keys("k");
        pick("terrain", "Swamp ×4");
        click(cellPoint(2, 2));
        QCOMPARE(keysOf("maze")["rows"].items()[3], "444444@...@@@.......");
        QCOMPARE(undoSteps(), 3);
    }

    void withLiveOnThePathFollowsStrokesAndEnds() {
        openMaze();
        keys("v");
        pressMouse(cellPoint(19, 11));
        moveMouse(cellPoint(10, 0));
        settled();
        QVERIFY(labelText("search").contains("length 10<"));
        releaseMouse();
        pressMouse(cellPoint(5, 0));
        settled();
        QVERIFY(labelText("search").contains("length 10.828<"));
        releaseMouse();
        drag(cellPoint(0, 0), cellPoint(5, 0));
        QVERIFY(layoutOf(document()).ends == Endpoints({0, 0}, {10, 0}));
    }

    void upAndDownResizeAndKeepWhatIsDrawn() {
        openMaze();
        drag(cellPoint(19, 2), cellPoint(15, 2));
        const MazeLayout drawn = layoutOf(document());
        keys("Down Down");
        QVERIFY(layoutOf(document()).ends.goal == Cell({17, 9}));
        QCOMPARE(wallsOf(document()), 3);
        keys("Up Up");
        QVERIFY(layoutOf(document()) == drawn);
        enter("columns", "30");
        QCOMPARE(layoutOf(document()).grid.width(), 30);
        QCOMPARE(wallsOf(document()), 5);
    }

    void generatingIsOneStepOrNone() {
        openMaze();
        const auto fill = [&](const char* closingKey) {
            withDialogs([&] { choose({"Maze", "Generate"}); }, {[&](QWidget* /*dialog*/) {
                            keys("End Tab 4 5 Tab 7");
                            keys(closingKey);
                        }});
        };
        fill("Escape");
        QCOMPARE(wallsOf(document()), 0);
        fill("Return");
        QVERIFY(layoutOf(document()).grid == randomGrid(20, 12, 0.45, 7));
        QCOMPARE(document().history().count(), 1);
    }

    void drawingHitsTheRightCellAfterZoomingAndPanning() {
        openMaze();
        const QPoint under = cellPoint(14, 7);
        turnWheel(under, 3);
        QVERIFY(cellPoint(15, 7).x() - cellPoint(14, 7).x() > 60);
        drag(under, under - QPoint(90, 40), 3);
        click(under - QPoint(90, 40));
        QVERIFY(!layoutOf(document()).grid.isOpen({14, 7}));
        keys("f");
        QCOMPARE(cellPoint(14, 7), under);
    }

    void theCanvasShowsTheSearch() {
        openMaze();
        keys("period period");
        settled();
        const CellImage::Palette palette = mazePalette(defaultWallColor);
        const auto shows = [&](Cell cell, Mark mark) {
            auto* canvas = find<MazeCanvas>();
            const QPointF spot =
                canvas->view().centerOf(cell) + QPointF(canvas->view().cellPixels * 0.33, 0);
            return canvas->grab().toImage().pixelColor(
                       (spot * canvas->devicePixelRatio()).toPoint()) ==
                   toQColor(palette[swatchOf(openTerrain, mark)].color);
        };
        QVERIFY(shows({1, 1}, Mark::Current) && shows({2, 2}, Mark::Frontier) &&
                shows({3, 3}, Mark::None));
        keys("comma");
        settled();
        QVERIFY(shows({1, 1}, Mark::Frontier) && shows({2, 2}, Mark::None));
    }

    void theLastAnswerStaysToBeCompared() {
        openMaze();
        keys("s");
        settled();
        pick("algorithm", "Dijkstra");
        settled();
        QCOMPARE(labelText("cell"), "Before: length 23.556, 20 expanded");
    }

    void aHeuristicThatCanOverestimateIsFlagged() {
        openMaze();
        pick("heuristic", "Manhattan");
        settled();
        QVERIFY(labelText("warning").contains("overestimate"));
        pick("diagonal", "Never");
        settled();
        QCOMPARE(labelText("warning"), "");
    }
};

SHOAL_TEST(MazeEditorTest)

} // namespace shoal::test

#include "maze_editor_test.moc"
