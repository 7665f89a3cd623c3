#include "panels/banner.h"
#include "support/suite.h"
#include "window/editor_fixture.h"

#include <QUndoView>

namespace shoal::test {
namespace {

const std::string ballAndGroup =
    "'objects': [{'type': 'ball', 'position': [1, 2, 0]},"
    "{'type': 'group', 'position': [0, 2, 0], 'rotation': [0, 0, 90]}]";

/// Each object's name, after its group's.
std::string outline(const Scene& scene) {
    std::string text;
    for (const SceneObject& object : scene.objects) {
        const SceneObject* group = scene.find(object.parent);
        text += (group ? group->name + "/" : "") + object.name + " ";
    }
    return text;
}

} // namespace

class SceneTreeTest : public EditorFixture {
    Q_OBJECT

private slots:
    void everyEditIsOneStepThatUndoesAndRedoes() {
        keys("ctrl+n");
        std::vector<Scene> states{document().scene()};
        const auto step = [&](const std::function<void()>& edit, const char* expected) {
            edit();
            QCOMPARE(outline(document().scene()), expected);
            states.push_back(document().scene());
        };
        step([&] { choose({"Add", "Ball"}); }, "ball ");
        step([&] { keys("F2 a Return"); }, "a ");
        step([&] { keys("ctrl+d"); }, "a a_2 ");
        step([&] { keys("ctrl+a ctrl+g"); }, "group group/a group/a_2 ");
        step([&] { keys("ctrl+c ctrl+v"); },
             "group group/a group/a_2 group_2 group_2/a_3 group_2/a_4 ");
        step([&] { click(treePoint("a", 1)); },
             "group group/a group/a_2 group_2 group_2/a_3 group_2/a_4 ");
        QVERIFY(!settled().pictures.front().visible);
        click(treePoint("a_2"));
        clickHolding("ctrl", treePoint("group_2"));
        step([&] { keys("Delete"); }, "group group/a ");

        for (std::size_t i = states.size() - 1; i > 0; --i) {
            keys("ctrl+z");
            QVERIFY(document().scene() == states[i - 1]);
        }
        keys("ctrl+shift+z");
        QVERIFY(document().scene() == states[1]);
        const auto* history = find<QUndoView>();
        click(history->viewport()->mapToGlobal(
            history->visualRect(history->model()->index(7, 0)).center()));
        QVERIFY(document().scene() == states.back());
    }

    void anObjectDraggedIntoAGroupStaysWhereItStands() {
        open(ballAndGroup);
        dragAndDrop(treePoint("ball"), treePoint("group"));
        EVENTUALLY_COMPARE(outline(document().scene()), "group group/ball ");
        QCOMPARE(keysOf("ball")["position"], json("[0, -1, 0]"));
        QVERIFY(settled().pictures[0].spheres[0].center == Point(1, 2, 0));
        dragAndDrop(treePoint("ball"), treePoint("World"));
        EVENTUALLY_COMPARE(outline(document().scene()), "group ball ");
        QCOMPARE(undoSteps(), 2);
    }

    void aNameThatIsTakenIsRefused() {
        open(ballAndGroup);
        click(treePoint("ball"));
        keys("F2");
        type("group");
        keys("Return");
        QVERIFY(find<Banner>()->text().contains("is taken"));
        QCOMPARE(undoSteps(), 0);
        click(treePoint("ball"));
        QCOMPARE(document().selection().size(), 1U);
    }
};

SHOAL_TEST(SceneTreeTest)

} // namespace shoal::test

#include "scene_tree_test.moc"
