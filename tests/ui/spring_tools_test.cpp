#include "springs/wave_panel.h"
#include "support/suite.h"
#include "viewport/viewport.h"
#include "window/editor_fixture.h"

#include <QPushButton>

namespace shoal::test {

class SpringToolsTest : public EditorFixture {
    Q_OBJECT

private slots:
    void aCreatureIsBuiltFromNothingAndTuned() {
        open("'world': {'dimensions': 2}, 'objects': []");
        keys("c n");
        drag(screenPoint({-4, 2, 0}), screenPoint({4, 2, 0}));
        click(screenPoint({0, 8, 0}));
        drag(screenPoint({0, 8, 0}), screenPoint({-4, 2, 0}));
        drag(screenPoint({0, 8, 0}), screenPoint({4, 2, 0}));
        QCOMPARE(keysOf("creature")["springs"],
                 json("[{'a': 0, 'b': 1}, {'a': 2, 'b': 0}, {'a': 2, 'b': 1}]"));
        QCOMPARE(keysOf("creature")["nodes"].items().at(2)["position"], json("[4, 6, 0]"));
        QCOMPARE(undoSteps(), 4);

        click(screenPoint({0, 2, 0}));
        click(centerOf(find<QPushButton>("Muscle")));
        const auto* waves = find<WavePanel>();
        const QPoint dot = waves->mapToGlobal(waves->dotOf(0).toPoint());
        drag(dot, dot + QPoint(40, -12));
        const Value muscle = keysOf("creature")["springs"].items()[0];
        QVERIFY(muscle["amplitude"].number() > 0.25 && muscle["phase"].number() > 180 &&
                undoSteps() == 6);
        QVERIFY((waves->mapToGlobal(waves->dotOf(0).toPoint()) - dot - QPoint(40, -12))
                    .manhattanLength() <= 3);

        click(screenPoint({-4, 2, 0}));
        keys("Delete");
        QCOMPARE(keysOf("creature")["springs"], json("[{'a': 1, 'b': 0}]"));
    }

    void eachReadyMadeShapeIsSound() {
        open("'objects': []");
        for (const char* shape : {"Pair", "Chain", "Braced", "Wheel", "3D"}) {
            choose({"Add", "Spring Mesh", shape});
            QVERIFY2(!settled().find(document().selection().at(0))->lines.empty(), shape);
        }
    }
};

SHOAL_TEST(SpringToolsTest)

} // namespace shoal::test

#include "spring_tools_test.moc"
