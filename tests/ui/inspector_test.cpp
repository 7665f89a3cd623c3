#include "panels/banner.h"
#include "panels/preset_bar.h"
#include "support/suite.h"
#include "window/editor_fixture.h"

#include <QComboBox>
#include <QLineEdit>
#include <QToolButton>

namespace shoal::test {
namespace {

const std::string pairOfBalls = "'objects': [{'type': 'ball', 'name': 'a', 'position': [1, 5, 0]},"
                                "{'type': 'ball', 'name': 'b', 'position': [2, 6, 0], 'mass': 3}]";

} // namespace

class InspectorTest : public EditorFixture {
    Q_OBJECT

private slots:
    void aNumberKeepsItsDigitsAndTakesAComma() {
        open("'objects': [{'type': 'ball'}]");
        enter("radius", "0,001");
        enter("mass", "0.30000000000000004");
        QCOMPARE(keysOf("ball"), json("{'radius': 0.001, 'mass': 0.30000000000000004}"));
        QCOMPARE(find<QLineEdit>("radius")->text(), "0.001");
    }

    void aFabricIsOneClickAndOneUndoStep() {
        open("'objects': [{'type': 'cloth', 'size': [2, 1]}]");
        const QList<QToolButton*> buttons = find<PresetBar>()->findChildren<QToolButton*>();
        QCOMPARE(buttons.size(), 4);
        QCOMPARE(buttons[2]->text(), "Leather");
        click(centerOf(buttons[2]));
        QCOMPARE(keysOf("cloth")["mass"], 1.8);
        QCOMPARE(undoSteps(), 1);
        QVERIFY(buttons[2]->isChecked());
        enter("friction", "0.1");
        QVERIFY(!buttons[2]->isChecked());
    }

    void aWrongValueIsRefusedWithTheReason() {
        open("'objects': [{'type': 'ball'}]");
        enter("restitution", "2");
        QVERIFY(find<Banner>()->isVisible() && find<Banner>()->text().contains("from 0 to 1"));
        enter("mass", "heavy");
        QVERIFY(find<Banner>()->text().contains("not a number"));
        QCOMPARE(find<QLineEdit>("restitution")->text(), "0.8");
        QCOMPARE(undoSteps(), 0);
    }

    void spaceAndBackspaceInAFieldDoNotReachTheTransport() {
        open("'objects': [{'type': 'ball'}]");
        keys("period period");
        for (const char* field : {"name", "mass"}) {
            click(centerOf(find<QLineEdit>(field)));
            keys("End space period comma BackSpace BackSpace 5");
            QVERIFY(!runner().isPlaying() && find<QLineEdit>(field)->text().endsWith(" 5"));
            keys("Escape");
        }
        click(centerOf(find<QLineEdit>("friction")));
        keys("Tab space");
        QCOMPARE(keysOf("ball"), json("{'collide': false}"));
        QCOMPARE(settled().index, 2);
    }

    void theWheelChangesOnlyAFieldThatHasTheFocus() {
        openMaze();
        for (const char* field : {"weight", "algorithm", "terrain", "columns", "speed"}) {
            turnWheel(centerOf(find<QWidget>(field)), -2);
        }
        QCOMPARE(undoSteps(), 0);
        QCOMPARE(find<QComboBox>("terrain")->currentText(), "Wall");
        QCOMPARE(find<QComboBox>("speed")->currentText(), "Real time");
        click(centerOf(find<QWidget>("weight")));
        turnWheel(centerOf(find<QWidget>("weight")), 1);
        QCOMPARE(keysOf("maze")["weight"], 1.1);
    }

    void draggingALabelIsOneUndoStepAndStaysInRange() {
        open("'objects': [{'type': 'ball'}]");
        const QPoint label = centerOf(find<QWidget>("restitution label"));
        click(label);
        QCOMPARE(undoSteps(), 0);
        pressMouse(label);
        moveMouse(label - QPoint(40, 0));
        QCOMPARE(keysOf("ball")["restitution"], 0.7);
        moveMouse(label + QPoint(200, 0));
        releaseMouse();
        QCOMPARE(keysOf("ball")["restitution"], 1);
        pressMouse(label);
        moveMouse(label - QPoint(40, 0));
        keys("Escape");
        moveMouse(label - QPoint(80, 0));
        releaseMouse();
        QCOMPARE(keysOf("ball")["restitution"], 1);
        QCOMPARE(undoSteps(), 1);
    }

    void severalObjectsAreEditedAtOnce() {
        open(pairOfBalls);
        keys("ctrl+a");
        QCOMPARE(find<QLineEdit>("mass")->placeholderText(), "mixed");
        enter("position[1]", "9");
        click(centerOf(find<QWidget>("mass reset")));
        QCOMPARE(keysOf("a"), json("{'position': [1, 9, 0]}"));
        QCOMPARE(keysOf("b"), json("{'position': [2, 9, 0]}"));
        QCOMPARE(undoSteps(), 2);
    }

    void whatWasTypedGoesToItsOwnObjectWhenAnotherIsClicked() {
        open(pairOfBalls);
        click(treePoint("a"));
        click(centerOf(find<QLineEdit>("mass")));
        keys("ctrl+a 7");
        click(treePoint("b"));
        QCOMPARE(keysOf("a")["mass"], 7);
        QCOMPARE(find<QLineEdit>("mass")->text(), "3");
    }

    void theWorldShowsWhenNothingIsSelected() {
        open(pairOfBalls);
        enter("bounds.max[0]", "-20");
        QVERIFY(find<Banner>()->text().contains("max must be above min"));
        enter("bounds.max[0]", "4");
        QCOMPARE(settled().bounds.max.x, 4);
    }

    void aKeyShowsOnlyWhileItsConditionHolds() {
        openMaze();
        pick("algorithm", "Dijkstra");
        QVERIFY(!find<QWidget>("weight")->isVisible());
        keys("ctrl+z");
        QVERIFY(find<QWidget>("weight")->isVisible());
    }

    void referencesListsAndRecordsGetEditors() {
        open("'objects': [{'type': 'ball'}, {'type': 'tether'}]");
        click(treePoint("tether"));
        pick("to", "ball");
        click(centerOf(find<QWidget>("knots")->findChild<QToolButton*>()));
        enter("knots[0].mass", "4");
        for (const char* box : {"sway", "sway.circles"}) {
            QVERIFY(!find<QWidget>("sway.radius")->isVisible());
            click(find<QWidget>(box)->mapToGlobal(QPoint(6, 8)));
        }
        enter("sway.radius", "5");
        QCOMPARE(keysOf("tether"), json("{'to': 'ball', 'knots': [{'position': [0, 0, 0], 'mass': "
                                        "4}], 'sway': {'circles': true, 'radius': 5}}"));
        click(treePoint("ball"));
        keys("Delete");
        QVERIFY(!keysOf("tether").find("to"));
    }

    void aBadObjectOpensSwitchedOffAndCanBeMended() {
        open("'objects': [{'type': 'ball', 'name': 'good'}, {'type': 'ball', 'name': 'bad', "
             "'mass': 'heavy'}]");
        QVERIFY(find<Banner>()->text().contains(R"(scene.shoal:1: object "bad", key "mass")"));
        QCOMPARE(settled().pictures.size(), 1U);
        click(treePoint("bad"));
        QVERIFY(labelText("problems").contains("switched off"));
        enter("radius", "2");
        keys("ctrl+s");
        QVERIFY(read("scene.shoal").find("\"heavy\"") != std::string::npos);
        enter("mass", "2");
        QCOMPARE(settled().pictures.size(), 2U);
        keys("ctrl+z");
        QCOMPARE(keysOf("bad")["mass"], "heavy");
    }

    void rareKeysAreFoldedAwayAndTheFilterFindsThem() {
        open("'objects': [{'type': 'flock', 'view_radius': 2}]");
        const auto* range = find<QLineEdit>("avoidance_range");
        QVERIFY(!range->isVisible() && find<QLineEdit>("cohesion")->isVisible());
        enter("key filter", "obstacle ra");
        QVERIFY(range->isVisible() && !find<QLineEdit>("cohesion")->isVisible());
        EVENTUALLY_COMPARE(range->placeholderText(), "Auto (1.2)");
        QCOMPARE(find<QLineEdit>("max_neighbors")->placeholderText(), "No limit");
        enter("avoidance_range", "3");
        enter("avoidance_range", "auto");
        QCOMPARE(keysOf("flock")["avoidance_range"], Value(0));
    }

    void aBoundedNumberHasASliderAndATypedVectorIsOneNamedStep() {
        open("'objects': [{'type': 'ball', 'name': 'door', 'restitution': 0}]");
        const QWidget* slider = find<QWidget>("restitution slider");
        drag(slider->mapToGlobal(QPoint(6, slider->height() / 2)), centerOf(slider));
        VERIFY_NEAR(keysOf("door")["restitution"].number(), 0.5, 0.05);
        enter("velocity[0]", "1\t2\t3");
        QCOMPARE(keysOf("door")["velocity"], json("[1, 2, 3]"));
        QCOMPARE(undoSteps(), 2);
        QCOMPARE(document().history().undoText(), "Set Velocity of door");
        enter("velocity[0]", "4");
        QCOMPARE(undoSteps(), 3);
    }
};

SHOAL_TEST(InspectorTest)

} // namespace shoal::test

#include "inspector_test.moc"
