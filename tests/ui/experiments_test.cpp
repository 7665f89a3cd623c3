#include "core/text.h"
#include "experiments/plot.h"
#include "kit/table_view.h"
#include "panels/mark_strip.h"
#include "support/suite.h"
#include "window/editor_fixture.h"

#include <QLineEdit>
#include <QProcess>
#include <QPushButton>

namespace shoal::test {

class ExperimentsTest : public EditorFixture {
    Q_OBJECT

    void openFall(const std::string& more = "") {
        open("'objects': [{'type': 'ball', 'position': [0, 19, 0], 'radius': 0.5}]" + more);
        runner().seek(100);
        settled();
    }
    QPoint markPoint(FrameIndex frame) {
        return find<MarkStrip>()->mapToGlobal(QPoint(qRound(find<MarkStrip>()->pixelOf(frame)), 6));
    }
    QPoint plotPoint(QPointF point) {
        return find<Plot>()->mapToGlobal(find<Plot>()->pixelOf(point).toPoint());
    }

private slots:
    void aClickOnAPlotGoesThereAndABodyCanBePlotted() {
        openFall();
        choose({"Run", "Plots"});
        EVENTUALLY_COMPARE(find<Plot>()->curves().size(), 2U);
        click(plotPoint({1, 20}));
        VERIFY_NEAR(settled().index, 60, 2);
        choose({"Run", "Data"});
        click(screenPoint(settled().pictures.front().spheres.front().center));
        EVENTUALLY_COMPARE(find<TableView>("bodies")->selectionModel()->selectedRows().size(), 1);
        click(centerOf(find<QPushButton>("plot body")));
        EVENTUALLY_COMPARE(find<Plot>()->curves().size(), 8U);
        QCOMPARE(find<Plot>()->curves()[3].points.front(), QPointF(0, 19));
        choose({"Run", "Step Time"});
        keys("period");
        EVENTUALLY_COMPARE(find<TableView>("step time")->model()->rowCount(), 3);
    }

    void aScenesEventIsMovedAndDeletedOnTheTimeline() {
        openFall(", 'events': [{'frame': 20, 'do': 'remove', 'object': 'ball'}]");
        drag(markPoint(20), markPoint(70));
        QCOMPARE(frameOf(document().scene().events.items().at(0)), 70);
        runner().seek(50);
        QCOMPARE(settled().pictures.size(), 1U);
        keys("Delete");
        QVERIFY(document().scene().events.items().empty() &&
                document().scene().objects.size() == 1 && undoSteps() == 2);
    }

    void playingStaysInTheLoop() {
        openFall();
        drag(markPoint(30), markPoint(40));
        FrameIndex previous = settled().index;
        int jumpsBack = 0;
        const QObject listener;
        connect(&runner(), &Runner::updated, &listener, [&] {
            const FrameIndex frame = runner().frame()->index;
            jumpsBack += frame < std::exchange(previous, frame) ? 1 : 0;
        });
        keys("space");
        // The first jump may only be the one into the loop.
        EVENTUALLY_VERIFY(jumpsBack >= 2);
        keys("space");
        VERIFY_NEAR(settled().index, 35, 5);
    }

    void aSweepsDotOpensItsRun() {
        openFall();
        choose({"Run", "Sweep"});
        activate(find<QLineEdit>("values 0")->window());
        keys("ctrl+a");
        type("ball.mass");
        enter("values 0", "1..3");
        EVENTUALLY_VERIFY(labelText("message").startsWith("3 run"));
        const QPoint dot =
            plotPoint(std::ranges::max(find<Plot>()->curves().back().points, {}, &QPointF::x));
        pressMouse(dot, 3);
        releaseMouse(3);
        QCOMPARE(undoSteps(), 0);
        click(dot);
        QCOMPARE(keysOf("ball")["mass"].number(), 3);
        withDialogs([&] { click(centerOf(find<QWidget>("picture"))); }, {naming("sweep")});
        EVENTUALLY_VERIFY(!QImage(pathOf("sweep.png")).isNull());
    }

    void aPictureAndMetricsAreExported() {
        openFall();
        const auto accept = [](QWidget* /*dialog*/) { keys("Return"); };
        withDialogs([&] { choose({"File", "Export", "Picture"}); }, {accept, naming("a")});
        EVENTUALLY_COMPARE(QImage(pathOf("a.png")).size(), QSize(1280, 720));
        withDialogs([&] { choose({"File", "Export", "Metrics"}); }, {accept, naming("a")});
        EVENTUALLY_VERIFY(QFile::exists(pathOf("a.csv")));
        QCOMPARE(std::ranges::count(read("a.csv"), '\n'), 102);
    }

    void aRunOfCutsGrabsMovesAndUndosIsRepeatedByTheCommandLine() {
        open("'world': {'dimensions': 2}, 'objects': [{'type': 'cloth', 'position': [-6, 16], "
             "'size': [12, 6], 'resolution': [7, 4]},"
             "{'type': 'obstacle', 'position': [0, 3]}]");
        keys("t");
        drag(screenPoint({6, 10, 0}), screenPoint({8, 9, 0}));
        keys("k");
        drag(screenPoint({-8, 13, 0}), screenPoint({-1, 13, 0}));
        keys("w");
        drag(screenPoint({0, 3, 0}), screenPoint({4, 3, 0}));
        enter("position[1]", "5");
        keys("ctrl+z");
        const Recording recording = record();
        for (const char* verb : {"grab", "cut", "set"}) {
            QVERIFY2(std::ranges::any_of(recording.scene.events.items(),
                                         [&](const Value& event) { return event["do"] == verb; }),
                     verb);
        }
        runner().stepBy(30);
        const Recording later = record();
        withDialogs([&] { choose({"File", "Save Run"}); }, {naming("run")});
        QProcess cli;
        cli.start(SHOAL_CLI,
                  {"run", pathOf("run.shoal"), "--frames", QString::number(later.frame)});
        cli.waitForFinished(patienceMilliseconds);
        VERIFY_CONTAINS(cli.readAll().toStdString(), hexadecimal(later.hash));
    }
};

SHOAL_TEST(ExperimentsTest)

} // namespace shoal::test

#include "experiments_test.moc"
