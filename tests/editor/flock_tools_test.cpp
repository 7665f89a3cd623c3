#include "editor/tool_fixture.h"
#include "support/suite.h"

namespace shoal::test {

namespace {

const std::string school =
    "'world': {'dimensions': 2}, 'objects': [{'type': 'roadmap', 'goal': [5, 5], 'nodes': 100},"
    "{'type': 'flock', 'follow': 'roadmap', 'radius': 0.3, 'view_radius': 4, 'boids': ["
    "{'position': [-5, 15], 'velocity': [1, 0]}, {'position': [-2, 15], 'velocity': [1, 0]}]}]";

} // namespace

class FlockToolsTest : public ToolFixture {
    Q_OBJECT

private slots:
    void aClickOnABoidShowsItsSteering() {
        open(school, "move");
        click(at({-5, 15, 0}));
        QVERIFY(settled().watched());
        QVERIFY(std::ranges::any_of(settled().watched()->arrowLegend, [](const auto& arrow) {
            return arrow.first.label == "Cohesion";
        }));
    }

    void aLureEntersTheRunAndNotTheDocument() {
        open(school, "lure");
        tools().press(at({0, 10, 0}));
        waitForFrame(6);
        tools().release(at({0, 10, 0}));
        const Recording recording = record();
        QCOMPARE(recording.scene.events.items().at(0)["do"].text(), "lure");
        QCOMPARE(recording.scene.events.items().back()["do"].text(), "release");
        QCOMPARE(undoSteps(), 0);
    }

    void theGoalToolRefusesWithoutARoadmap() {
        open("'objects': []", "goal");
        QString reason;
        connect(&document(), &Document::refused, this, [&](const QString& text) { reason = text; });
        click(at({0, 10, 0}));
        QVERIFY(reason.contains("no crowd or roadmap") && undoSteps() == 0);
    }
};

SHOAL_TEST(FlockToolsTest)

} // namespace shoal::test

#include "flock_tools_test.moc"
