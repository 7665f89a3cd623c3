#include "scene/json.h"
#include "scene/scene_text.h"
#include "support/scenes.h"
#include "support/suite.h"

namespace shoal::test {
namespace {

std::string resaved(const std::string& text) {
    Problems ignored;
    return writeScene(readScene(text, testSchema(), ignored), testSchema());
}

std::string refusal(const std::string& text) {
    return errorOf([&] { resaved(text); });
}

} // namespace

class SceneTextTest : public QObject {
    Q_OBJECT

private slots:
    void savingIsCanonical() {
        const std::string saved =
            resaved(sceneText("'objects': [{'mass': 2.0, 'name': 'b', 'position': [1, 2], 'type': "
                              "'ball'}], 'title': 'T'"));
        QCOMPARE(saved, R"({
  "format": "shoal-scene",
  "version": 2,
  "title": "T",
  "world": {},
  "objects": [
    {"type": "ball", "name": "b", "position": [1, 2], "mass": 2}
  ]
}
)");
        QCOMPARE(resaved(saved), saved);
    }

    void unknownKeysSurviveEverywhere() {
        const Value saved = json(resaved(
            sceneText("'mine': 1, 'world': {'mine': [2], 'bounds': {'mine': 3}}, 'objects': "
                      "[{'type': 'group', 'children': "
                      "[{'type': 'ball', 'mine': {'big': 123456789012345678901234567890, 'odd': "
                      "9007199254740993}}]}], "
                      "'events': [{'frame': 1, 'do': 'remove', 'object': 'ball', 'mine': null}]")));
        QCOMPARE(saved["mine"], 1);
        QCOMPARE(saved["world"], json("{'mine': [2], 'bounds': {'mine': 3}}"));
        QCOMPARE(writeCompactJson(saved["objects"].items()[0]["children"].items()[0]["mine"]),
                 R"({"big": 123456789012345678901234567890, "odd": 9007199254740993})");
        QVERIFY(saved["events"].items()[0].find("mine"));
    }

    void badObjectsSurviveAsTheyAre() {
        const std::string objects =
            "[{'type': 'ball', 'name': 'a', 'mass': 'heavy'}, {'type': 'comet', 'name': 'b', "
            "'children': [1]},"
            " {'type': 7, 'name': 'c'}, {'type': 'group', 'name': 'd', 'children': 'none'}]";
        QCOMPARE(json(resaved(sceneText("'objects': " + objects)))["objects"], json(objects));
    }

    void eachMazeRowHasALine() {
        VERIFY_CONTAINS(resaved(sceneText("'objects': [{'type': 'maze', 'rows': ['.@', '..']}]")),
                        "\n        \".@\",\n        \"..\"\n");
    }

    void generatedNamesNeverDisplaceExplicitOnes() {
        const Scene scene = sceneOf(
            "'objects': [{'type': 'ball'}, {'type': 'ball'}, {'type': 'maze', 'name': 'ball'}]");
        QCOMPARE(scene.objects[0].name, "ball_2");
        QCOMPARE(scene.objects[1].name, "ball_3");
        QCOMPARE(scene.objects[2].name, "ball");
    }

    void commentsAndTrailingCommasAreRead() {
        const std::string parts =
            "// a comment\n'title': 'a // b,]', /* another\n*/ 'objects': [{'type': 'ball',},],";
        QCOMPARE(sceneOf(parts).description["title"], "a // b,]");
        QCOMPARE(sceneOf(parts).objects.size(), 1U);
        VERIFY_CONTAINS(problemsIn(parts), "warning: line 1: saving drops comments");
    }

    void textThatIsNotASceneIsRejectedWithItsLine() {
        VERIFY_CONTAINS(refusal(" \n"), "empty");
        VERIFY_CONTAINS(refusal("[1]"), "not a Shoal scene");
        VERIFY_CONTAINS(refusal("[1 2]"), "is a comma missing");
        VERIFY_CONTAINS(refusal("{\"format\": \"shoal-scene\",\n\"version\": 3}"),
                        "line 2: this scene is of format version 3");
        VERIFY_CONTAINS(refusal(sceneText("\n\n'objects': [{'type': ")), "line 3: not valid JSON");
        VERIFY_CONTAINS(refusal(sceneText("'title': 'a',\n'title': 'b'")),
                        "line 2: the key \"title\" is given twice");
        VERIFY_CONTAINS(refusal(sceneText("'objects': [\n4\n]")),
                        "line 2: an object must be a record");
        VERIFY_CONTAINS(refusal(sceneText("'objects': {}")), "must be a list");
        VERIFY_CONTAINS(refusal(std::string(100'000, '[')), "nested more than");
    }
};

SHOAL_TEST(SceneTextTest)

} // namespace shoal::test

#include "scene_text_test.moc"
