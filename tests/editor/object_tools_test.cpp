#include "document/transforms.h"
#include "editor/tool_fixture.h"
#include "support/suite.h"

namespace shoal::test {

namespace {

const std::string flat = "'world': {'dimensions': 2}, ";
const std::string slab =
    "'objects': [{'type': 'obstacle', 'name': 'slab', 'position': [0, 10], 'size': [12, 2, 4]}]";

bool isNear(const Value& value, const Vec3& expected, double margin = 0.15) {
    return glm::distance(toVector(value), expected) <= margin;
}

} // namespace

class ObjectToolsTest : public ToolFixture {
    Q_OBJECT

    /// Returns the point that is some pixels from a gizmo's hub along an axis.
    Vec3 along(const Vec3& hub, const Vec3& axis, double pixels) {
        return hub + axis * (pixels * camera().metresPerPixel(hub));
    }

    Vec3 handle(const std::string& key) {
        const std::vector<Handle>& handles = settled().find(document().selection().at(0))->handles;
        return handles
            .at(std::size_t(std::ranges::find(handles, key, &Handle::key) - handles.begin()))
            .place;
    }

private slots:
    void eachArrowMovesAlongItsAxisAsOneUndoStep() {
        open("'objects': [{'type': 'attractor', 'position': [0, 10], 'motion': {'kind': 'shuttle', "
             "'to': [-9, 1]}}]",
             "move");
        Vec3 hub(0, 10, 0);
        for (int axis = 0; axis < 3; ++axis) {
            const Vec3 grip = along(hub, Mat3(1)[axis], 68);
            tools().press(at(grip));
            tools().move(at(grip + Mat3(1)[axis]));
            tools().move(at(grip + Mat3(3)[axis]));
            tools().release(at(grip + Mat3(3)[axis]));
            const Vec3 moved = toVector(keysOf("attractor")["position"]);
            VERIFY_NEAR(moved[axis], hub[axis] + 3, 0.2);
            hub[axis] = moved[axis];
            QVERIFY(moved == hub && undoSteps() == axis + 1);
        }
        QVERIFY(isNear(keysOf("attractor")["motion"]["to"], hub + Vec3(-9, -9, 0), 1e-9));
    }

    void theRingTurnsAndTheRodsScale() {
        open(flat + slab, "rotate");
        const Vec3 hub(0, 10, 0);
        tools().setSnapping(true);
        drag(at(along(hub, {1, 0, 0}, 70)), at(along(hub, {0, 1, 0}, 90)));
        QVERIFY(isNear(keysOf("slab")["rotation"], {0, 0, 90}, 0));
        use("scale");
        drag(at(along(hub, {0, 1, 0}, 70)), at(along(hub, {0, 1, 0}, 35)));
        QVERIFY(isNear(keysOf("slab")["size"], {6, 2, 4}, 0));
        drag(at(hub), {at(hub).pixel + Vec2(100, 0)});
        QVERIFY(isNear(keysOf("slab")["size"], {12, 4, 8}, 0) && undoSteps() == 3);
    }

    void aFaceMovesWhileTheOppositeOneStays() {
        open(flat + slab, "move");
        drag(at(handle("size[0]")), at({9, 11, 0}));
        VERIFY_NEAR(toVector(keysOf("slab")["size"]).x, 15, 0.1);
        VERIFY_NEAR(toVector(keysOf("slab")["position"]).x - toVector(keysOf("slab")["size"]).x / 2,
                    -6, 1e-9);
    }

    void handlesSetAVelocityAConeAndARegion() {
        open(flat + "'objects': [{'type': 'ball', 'position': [-5, 5], 'velocity': [-8, 0]}, "
                    "{'type': 'emitter', 'position': [5, 5], 'spread': 20}, {'type': 'medium', "
                    "'region': {'min': [-8, 12], 'max': [8, 18]}}]",
             "move");
        select("ball");
        drag(at(handle("velocity")), at(handle("velocity") + Vec3(1, 2, 0)));
        QVERIFY(isNear(keysOf("ball")["velocity"], {-4, 8, 0}, 0.4));
        select("emitter");
        drag(at(handle("spread")), at({1, 9, 0}));
        VERIFY_NEAR(keysOf("emitter")["spread"].number(), 45, 1.5);
        click(at({-5, 14, 0}));
        drag(at(handle("region.min[1]")), at({0, 10, 0}));
        QVERIFY(isNear(keysOf("medium")["region"]["min"], {-8, 10, 0}));
    }

    void aBandSelectsAndTheSelectionMovesTogether() {
        open(flat + "'objects': [{'type': 'ball', 'name': 'a', 'position': [-5, 5]}, {'type': "
                    "'ball', 'name': 'b', 'position': [5, 15]}, {'type': 'cloud', 'region': "
                    "{'min': [-9, 9], 'max': [-1, 17]}}]",
             "select");
        drag(at({-9.5, 1, 0}), at({0, 19, 0}));
        QCOMPARE(document().selection().size(), 2U);
        use("move");
        tools().setSnapping(true);
        settled();
        drag(at({-5, 9, 0}), at({-3, 9, 0}));
        QVERIFY(isNear(keysOf("a")["position"], {-3, 5, 0}, 0) &&
                isNear(keysOf("cloud")["region"]["min"], {-7, 9, 0}, 0));
        QVERIFY(isNear(keysOf("b")["position"], {5, 15, 0}, 0));
    }

    void aCancelledDragLeavesTheSceneAndTheHistoryAlone() {
        open(flat + slab, "move");
        const Scene before = document().scene();
        tools().press(at({-4, 10, 0}));
        tools().move(at({-4, 15, 0}));
        VERIFY_NEAR(toVector(keysOf("slab")["position"]).y, 15, 0.1);
        tools().cancel();
        tools().move(at({-4, 2, 0}));
        tools().release(at({-4, 2, 0}));
        QVERIFY(document().scene() == before && undoSteps() == 0 && !document().inTransaction());
    }

    void aDragGoesOnWithTheToolThatBeganIt() {
        open(flat + slab, "move");
        tools().press(at({-4, 10, 0}));
        tools().move(at({-4, 12, 0}));
        use("wall");
        tools().move(at({-4, 15, 0}));
        tools().release(at({-4, 15, 0}));
        QVERIFY(isNear(keysOf("slab")["position"], {0, 15, 0}));
        QVERIFY(undoSteps() == 1 && document().scene().objects.size() == 1);
    }

    void aPressThatBarelyMovesIsAClick() {
        open(flat + slab, "move");
        document().select({});
        drag(at({-4, 10, 0}), {at({-4, 10, 0}).pixel + Vec2(3, 0)});
        QVERIFY(document().selection().size() == 1 && undoSteps() == 0);
    }

    void controlInvertsSnapping() {
        open(flat + "'objects': []", "wall");
        drag(at({-4.2, 8.2, 0}, Qt::ControlModifier), at({4.2, 8.2, 0}, Qt::ControlModifier));
        QVERIFY(isNear(keysOf("wall")["position"], {0, 8, 0}, 0));
        document().undo();
        tools().setSnapping(true);
        drag(at({-4.2, 8.2, 0}, Qt::ControlModifier), at({4.2, 8.2, 0}, Qt::ControlModifier));
        QVERIFY(isNear(keysOf("wall")["position"], {0, 8.2, 0}, 0.02));
    }

    void theOtherButtonsMoveOnlyTheCamera() {
        open(slab, "build");
        const Camera before = camera();
        drag({{400, 300}, Qt::MiddleButton}, {{450, 300}, Qt::MiddleButton});
        QVERIFY(camera().axes() != before.axes() && camera().target() == before.target());
        drag({{400, 300}, Qt::RightButton}, {{450, 300}, Qt::RightButton});
        VERIFY_NEAR(at(before.target()).pixel.x, 450, 1e-6);
        QCOMPARE(undoSteps(), 0);
    }

    void aThrowHasTheMousesVelocityAndAStoppedMouseThrowsNothing() {
        for (const auto& [releaseSeconds, speed] : {std::pair(0.05, 20.0), std::pair(1.0, 0.0)}) {
            open("'world': {'dimensions': 2, 'gravity': [0, 0]}, 'objects': [{'type': 'ball', "
                 "'position': [0, 5], 'radius': 0.5}]",
                 "grab");
            tools().press(at({0, 5, 0}));
            // One metre in 0.05 s, and then the mouse rests.
            for (const double seconds : {0.05, std::max(0.05, releaseSeconds / 2)}) {
                tools().move({.pixel = at({1, 5, 0}).pixel, .seconds = seconds});
            }
            tools().release({.pixel = at({1, 5, 0}).pixel, .seconds = releaseSeconds});
            const Value release = record().scene.events.items().back();
            QCOMPARE(release["do"].text(), "release");
            VERIFY_NEAR(toVector(release["velocity"]).x, speed, 0.1);
        }
    }

    void aKeyframedObjectIsDraggedFromWhereItIsShown() {
        open("'objects': [{'type': 'obstacle', 'position': [5, 5, 5], 'animate': [{'key': "
             "'position', 'keyframes': "
             "[{'time': 0, 'value': [0, 1, 0]}, {'time': 2, 'value': [4, 1, 0]}]}]}]",
             "move");
        runner().seek(60);
        settled();
        document().edit("Move", [&](Scene& scene) {
            translateObjects(scene, testSchema(), std::array{scene.objects.front().id}, {0, 1, 0});
        });
        QCOMPARE(keysOf("obstacle")["animate"].items()[0]["keyframes"].items()[1],
                 json("{'time': 1, 'value': [2, 2, 0]}"));
    }

    void anEditReachesAnObjectThatTheScenesEventsHaveRenamed() {
        open("'objects': [{'type': 'obstacle'}], 'events': [{'frame': 5, 'do': 'set', 'object': "
             "'obstacle', "
             "'key': 'name', 'value': 'door'}]",
             "move");
        runner().seek(10);
        settled();
        document().edit("Move", [&](Scene& scene) {
            translateObjects(scene, testSchema(), std::array{scene.objects.front().id}, {0, 3, 0});
        });
        QCOMPARE(settled().pictures.front().extent->center().y, 3);
        QCOMPARE(record().scene.events.items().back()["object"], Value("door"));
    }

    void everyToolThatASceneCanNameExists() {
        for (const Choice& choice :
             findProperty(builtinTypes().schema().descriptionTable().properties(), "tool")
                 ->shape.choices) {
            QVERIFY2(tools().activate(choice.value.text()), choice.label.c_str());
        }
        QVERIFY(!tools().activate("hammer"));
    }
};

SHOAL_TEST(ObjectToolsTest)

} // namespace shoal::test

#include "object_tools_test.moc"
