#include "core/text.h"
#include "support/suite.h"
#include "viewport/viewport.h"
#include "window/editor_fixture.h"

#include <QApplication>
#include <QCheckBox>
#include <QLineEdit>
#include <QMimeData>
#include <QPushButton>
#include <QTimer>
#include <QTreeWidget>
#include <QWindow>

namespace shoal::test {
namespace {

const std::string flat = "'world': {'dimensions': 2}, ";
const std::string slab =
    "'objects': [{'type': 'obstacle', 'name': 'slab', 'position': [0, 10], 'size': [12, 2, 4]}]";
const std::string tetrahedron =
    "v 0 0 0\nv 100 0 0\nv 0 100 0\nv 0 0 300\nf 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4\n";

} // namespace

class ViewportToolsTest : public EditorFixture {
    Q_OBJECT

    bool isNear(const Value& value, const Vec3& expected, double margin = 0.15) {
        return glm::distance(toVector(value), expected) <= margin;
    }

private slots:
    void eachToolIsChosenByItsKey() {
        open(flat + slab);
        for (const auto& [key, id] : {std::pair("q", "select"),
                                      {"w", "move"},
                                      {"e", "rotate"},
                                      {"r", "scale"},
                                      {"t", "grab"},
                                      {"k", "knife"},
                                      {"p", "pin"},
                                      {"l", "lure"},
                                      {"o", "goal"},
                                      {"c", "build"},
                                      {"b", "wall"}}) {
            keys(key);
            QCOMPARE(find<Viewport>()->tools().active().info().id, id);
        }
    }

    void aBodyIsDraggedWithSnappingAndEscapeTakesItBack() {
        open(flat + slab);
        click(screenPoint({8, 18, 0}));
        keys("n");
        drag(screenPoint({-4, 10, 0}), screenPoint({-2.1, 6.9, 0}));
        QVERIFY(isNear(keysOf("slab")["position"], {2, 7, 0}, 0));
        pressMouse(screenPoint({-2, 7, 0}));
        moveMouse(screenPoint({-2, 15, 0}));
        keys("Escape");
        releaseMouse();
        QVERIFY(isNear(keysOf("slab")["position"], {2, 7, 0}, 0) && undoSteps() == 1);
    }

    void aWallDrawnWhilePlayingCatchesTheRain() {
        open(flat + "'objects': [{'type': 'emitter', 'position': [0, 9], 'speed': 0, "
                    "'restitution': 0, 'lifetime': 1}]");
        keys("space b n");
        EVENTUALLY_VERIFY(runner().frame()->index > 5);
        pressMouse(screenPoint({-4, 8, 0}));
        moveMouse(screenPoint({0, 3, 0}));
        moveMouse(screenPoint({4, 8, 0}));
        releaseMouse();
        QVERIFY(runner().isPlaying() && undoSteps() == 1 &&
                isNear(keysOf("wall")["position"], {0, 8, 0}, 0));
        const Recording recording = record();
        World replay(recording.scene, testTypes());
        stepTo(replay, recording.frame);
        replay.applyDueEvents();
        QCOMPARE(replay.hash(), recording.hash);
        stepTo(replay, recording.frame + 120);
        VERIFY_NEAR(particleOf(replay, "emitter").position.y, 8.2, 1e-6);
    }

    void aBallIsGrabbedAndThrownWithoutChangingTheDocument() {
        open("'world': {'dimensions': 2, 'gravity': [0, 0], 'boundary': 'open'}, 'objects': "
             "[{'type': 'ball', 'position': [-5, 5], 'radius': 0.5}]");
        keys("t");
        pressMouse(screenPoint({-5, 5, 0}));
        moveMouse(screenPoint({-5, 15, 0}));
        EVENTUALLY_VERIFY(std::abs(runner().frame()->pictures[0].spheres[0].center.y - 15) < 0.1);
        dragOnAndLetGo(screenPoint({0, 15, 0}));
        EVENTUALLY_VERIFY(runner().frame()->pictures[0].spheres[0].center.x > 2);
        QVERIFY(undoSteps() == 0 && !window().isWindowModified());
        QCOMPARE(record().scene.events.items().back()["do"].text(), "release");
    }

    void eachNewObjectLandsInSightAndShows() {
        open(flat + "'objects': []");
        turnWheel(screenPoint({6, 15, 0}), 6);
        for (const char* entry :
             {"Ball", "Cloud", "Emitter", "Explosion", "Attractor", "Repellor", "Wind", "Vortex",
              "Medium", "Box", "Sphere", "Capsule", "Cylinder", "Probe"}) {
            choose({"Add", entry});
            const Picture* picture = settled().find(document().selection().at(0));
            QVERIFY2(picture && picture->extent, entry);
            QVERIFY2((screenPoint(picture->extent->center()) - centerOf(find<Viewport>()))
                             .manhattanLength() < 40,
                     entry);
            keys("ctrl+z");
        }
    }

    void aDroppedMeshIsFittedTurnedUprightAndSavedByItsName() {
        open("'objects': []");
        write("spike.obj", tetrahedron);
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(pathOf("spike.obj"))});
        const QPoint point = window().mapFromGlobal(screenPoint({4, 0, 4}));
        withDialogs(
            [&] {
                dropOn(window(), point, data);
                EVENTUALLY_COMPARE(undoSteps(), 1);
            },
            {[](QWidget* dialog) {
                click(dialog->findChild<QCheckBox*>("upright")->mapToGlobal(QPoint(8, 8)));
                keys("Return");
            }});
        const Box extent = settled().pictures.at(0).extent.value();
        QVERIFY(nearlyEqual(extent.size(), {3, 9, 3}, 1e-6) &&
                glm::distance(extent.center(), Vec3(4, 4.5, 4)) < 0.3);
        QCOMPARE(keysOf("spike")["file"].text(), "spike.obj");
    }

    void aSceneWithAMissingMeshOpensAndTheFileIsFoundAgain() {
        open("'objects': [{'type': 'obstacle', 'shape': 'mesh', 'file': 'gone.obj'}, {'type': "
             "'ball'}]");
        QCOMPARE(settled().pictures.size(), 1U);
        write("moved.obj", tetrahedron);
        withDialogs([&] { click(centerOf(find<QPushButton>("find file"))); },
                    {naming("moved.obj")});
        QVERIFY(settled().problems.empty() && settled().pictures.size() == 2);
        QVERIFY(!find<QPushButton>("find file")->isVisible());
    }

    void anArenaIsBlockedOutWithTheMouseAlone() {
        open("'objects': []");
        click(screenPoint({-9, 0, -9}));
        keys("b n");
        click(centerOf(find<QWidget>("draw cylinder")));
        drag(screenPoint({5, 0, -1}), screenPoint({7, 0, 1}));
        click(screenPoint({7, 2, 1}));
        QCOMPARE(keysOf("cylinder")["height"], Value(3));
        withDialogs([&] { choose({"Edit", "Array", "Ring"}); },
                    {[](QWidget*) { keys("6 Return"); }});
        QCOMPARE(settled().pictures.size(), 6U);
        QCOMPARE(undoSteps(), 2);
        keys("Prior Prior End ctrl+shift+g");
        QCOMPARE(toVector(keysOf("cylinder")["position"]), Vec3(6, 1.5, 0));
        QCOMPARE(document().selection().size(), 6U);
    }

    void aRightClickOpensTheMenuAndTheRightButtonFlies() {
        open("'objects': [{'type': 'obstacle', 'name': 'box', 'position': [0, 1], 'size': [4, 2, "
             "4]}]");
        const Camera& camera = find<Viewport>()->camera();
        const Vec3 eye = camera.eye();
        pressMouse(screenPoint({8, 0, 8}), 3);
        keys("s");
        releaseMouse(3);
        QVERIFY(camera.eye().y > eye.y && !QApplication::activePopupWidget());
        QString entries;
        QTimer closer;
        connect(&closer, &QTimer::timeout, [&] {
            if (QWidget* menu = QApplication::activePopupWidget()) {
                for (const QAction* action : menu->actions()) {
                    entries += action->text().remove('&');
                }
                menu->close();
            }
        });
        closer.start(20);
        pressMouse(screenPoint({0, 2, 0}), 3);
        releaseMouse(3);
        EVENTUALLY_VERIFY(entries.contains("Drop to Surface") && entries.contains("Add"));
    }

    void aWarningStandsBelowTheViewAndNotOverIt() {
        open("'objects': [{'type': 'flock', 'shape': 'mesh'}]");
        EVENTUALLY_VERIFY(labelText("run warnings").contains("darts stand in"));
        const auto* view = find<Viewport>();
        EVENTUALLY_VERIFY(find<QLabel>("run warnings")->mapToGlobal(QPoint()).y() >=
                          view->mapToGlobal(QPoint(0, view->height())).y());
    }

    void findAnythingKnowsSynonymsAndTheExamplesNotes() {
        open("'objects': []");
        withDialogs(
            [] { keys("ctrl+k"); }, {[](QWidget* dialog) {
                const auto found = [dialog](const QString& typed) {
                    dialog->findChild<QLineEdit*>()->setText(typed);
                    const auto* list = dialog->findChild<QTreeWidget*>();
                    QStringList names;
                    for (int row = 0; row < list->topLevelItemCount(); ++row) {
                        names << list->topLevelItem(row)->text(0);
                    }
                    return names.join(',');
                };
                const QString all = found("sand") + ";" + found("rope") + ";" + found("ramp");
                keys("Escape");
                QVERIFY2(
                    all.contains(QRegularExpression("^Sand,.*Hourglass.*;Rope.*ulley.*;.*Wedge")),
                    qPrintable(all));
            }});
    }
};

SHOAL_TEST(ViewportToolsTest)

} // namespace shoal::test

#include "viewport_tools_test.moc"
