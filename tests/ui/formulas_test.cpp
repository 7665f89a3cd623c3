#include "panels/formula_edit.h"
#include "panels/mark_strip.h"
#include "support/suite.h"
#include "viewport/viewport.h"
#include "window/editor_fixture.h"

#include <QApplication>
#include <QLineEdit>
#include <QPushButton>
#include <QSlider>
#include <QTimer>

namespace shoal::test {

class FormulaEditorTest : public EditorFixture {
    Q_OBJECT

    void typeFormula(const QString& key, const QString& text) {
        click(centerOf(find<QWidget>(key + " text")));
        keys("ctrl+a");
        type(text);
    }

    void chooseFromLabel(const QString& key, const QString& shortcut) {
        QTimer::singleShot(0, this, [shortcut] { // The menu runs an event loop of its own.
            EVENTUALLY_VERIFY(QApplication::activePopupWidget());
            keys(shortcut);
        });
        auto* label = find<QLabel>(key + " label");
        QContextMenuEvent menu(QContextMenuEvent::Mouse, {}, centerOf(label));
        QApplication::sendEvent(label, &menu);
        settled();
    }

private slots:
    void aMistakeIsUnderlinedAndAnUnknownNameBecomesASlider() {
        open("'objects': [{'type': 'force', 'acceleration': '-p'}]");
        typeFormula("acceleration", "-kappa * p");
        keys("Return");
        QCOMPARE(keysOf("force")["acceleration"], Value("-p"));
        QCOMPARE(labelText("acceleration mistake"), "Not applied: unknown name \"kappa\"");
        QCOMPARE(find<FormulaEdit>()->extraSelections().at(0).cursor.selectedText(), "kappa");
        click(centerOf(find<QPushButton>("acceleration offer")));
        QCOMPARE(keysOf("force")["acceleration"], Value("-kappa * p"));
        QVERIFY(find<QSlider>("kappa.value") && labelText("acceleration mistake").isEmpty());
        QCOMPARE(undoSteps(), 1);
        click(treePoint("kappa"));
        enter("value", "1/4");
        enter("name", "k");
        QCOMPARE(keysOf("k")["value"], Value(0.25));
        QCOMPARE(keysOf("force")["acceleration"], Value("-k * p"));
    }

    void namesAreCompleted() {
        open("'objects': [{'type': 'force', 'acceleration': '-p'}, {'type': 'ball', 'name': "
             "'sun'}]");
        click(treePoint("force"));
        QCOMPARE(find<FormulaEdit>("acceleration text")->toPlainText(), "-p");
        typeFormula("acceleration", "norma");
        keys("Return");
        type("posi");
        keys("Return Return");
        type(")");
        keys("Return");
        QCOMPARE(keysOf("force")["acceleration"], Value("normalize(position('sun'))"));
    }

    void keyframesAreSetFromTheLabelAndDraggedOnTheTimeline() {
        open("'objects': [{'type': 'emitter', 'rate': 10}]");
        chooseFromLabel("rate", "k");
        runner().seek(120);
        settled();
        enter("rate", "50");
        QCOMPARE(keysOf("emitter")["animate"], json("[{'key': 'rate', 'keyframes': [{'time': 0, "
                                                    "'value': 10}, {'time': 2, 'value': 50}]}]"));
        runner().seek(30);
        settled();
        QCOMPARE(find<QLineEdit>("rate")->text(), "20");
        const auto* strip = find<MarkStrip>();
        const auto at = [&](FrameIndex frame) {
            return strip->mapToGlobal(QPoint(qRound(strip->pixelOf(frame)), 6));
        };
        drag(at(120), at(60));
        QCOMPARE(keysOf("emitter")["animate"].items()[0]["keyframes"].items()[1]["time"], Value(1));
        keys("ctrl+s"); // It asks about no marks.
        QVERIFY(!document().isModified());
        chooseFromLabel("rate", "f");
        typeFormula("animate[0].formula", "60 * t");
        keys("Return");
        QCOMPARE(keysOf("emitter")["animate"], json("[{'key': 'rate', 'formula': '60 * t'}]"));
    }

    void aTriggerIsEditedByChoices() {
        open("'objects': [{'type': 'obstacle', 'name': 'door'}, {'type': 'trigger', 'when': 't > "
             "1'}]");
        click(treePoint("trigger"));
        click(centerOf(find<QWidget>("events plus")));
        pick("events[0].key", "Motion");
        enter("events[0].value.speed", "1");
        click(centerOf(find<QWidget>("events plus")));
        pick("events[1].do", "Add");
        pick("events[1].object", "a new explosion");
        enter("events[1].value.count", "7");
        runner().seek(121);
        QVERIFY(nearlyEqual(settled().pictures.at(0).meshes.at(0).placement.origin, {0, 1, 0}));
        QCOMPARE(settled().pictures.at(2).bodyCount, 7U);
        QCOMPARE(runner().snapshot().marks.at(0).text, "trigger fired");
    }

    void theKeysSteerAPlayerAndTheRunRecordsThat() {
        open("'tool': 'player', 'world': {'dimensions': 2}, 'objects': [{'type': 'obstacle', "
             "'motion': {'kind': 'player'}}]");
        QTest::keyPress(find<Viewport>(), Qt::Key_D);
        EVENTUALLY_VERIFY(runner().frame()->pictures.at(0).playerPosition->x > 0.2);
        QTest::keyRelease(find<Viewport>(), Qt::Key_D);
        runner().pause();
        const Value::Items events = record().scene.events.items();
        QCOMPARE(events.size(), 2U);
        QCOMPARE(events[0]["direction"], json("[1, 0, 0]"));
        QCOMPARE(events[1]["do"], Value("release"));
    }
};

SHOAL_TEST(FormulaEditorTest)

} // namespace shoal::test

#include "formulas_test.moc"
