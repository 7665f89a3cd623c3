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
        for (const char* shape : {"Pair", "Chain", "Rope", "Braced", "Wheel", "3D"}) {
            withDialogs([&] { choose({"Add", "Spring Mesh", shape}); },
                        {[](QWidget*) { keys("Return"); }});
            QVERIFY2(!settled().find(document().selection().at(0))->lines.empty(), shape);
        }
    }

    void aGridTakesItsSizeAndAMuscleItsNumbers() {
        open("'world': {'dimensions': 2}");
        withDialogs([&] { choose({"Add", "Spring Mesh", "Braced"}); },
                    {[](QWidget*) { keys("3 Tab 2 Return"); }});
        QCOMPARE(keysOf("grid")["nodes"].items().size(), 6U);
        QCOMPARE(keysOf("grid")["springs"].items().size(), 11U);
        keys("c");
        const std::vector<Sphere> nodes = settled().pictures.at(0).spheres;
        click(screenPoint((nodes[0].center + nodes[1].center) / 2.0F));
        enter("part amplitude", "0.3");
        enter("part phase", "45");
        QCOMPARE(keysOf("grid")["springs"].items()[0],
                 json("{'a': 0, 'b': 1, 'amplitude': 0.3, 'phase': 45}"));
    }
};

SHOAL_TEST(SpringToolsTest)

} // namespace shoal::test

#include "spring_tools_test.moc"
