#include "core/input_file.h"
#include "formats/output_file.h"
#include "formats/scene_file.h"
#include "fuzz/feed.h"
#include "scene/scene_text.h"
#include "support/scenes.h"
#include "support/suite.h"

#include <QRegularExpression>
#include <QTemporaryDir>

namespace shoal::test {

class KeptInputsTest : public QObject {
    Q_OBJECT

private slots:
    void theFuzzersSavedInputsCauseNoCrash() {
        for (const QFileInfo& file :
             QDir(SHOAL_ROOT "/tests/fuzz/inputs").entryInfoList(QDir::Files)) {
            const std::string error =
                feed(file.suffix().toStdString(), readFile(file.filePath().toStdString()));
            QVERIFY2(error.empty() || !file.baseName().startsWith("seed"), error.c_str());
        }
    }

    /// The fixture must never be changed, because it stands for the scenes that users have saved.
    void aSceneOfVersionOneWithEveryTypeOpensWhole() {
        const std::string path = SHOAL_ROOT "/tests/formats/version1.shoal";
        const LoadedScene loaded = loadScene(path, builtinTypes().schema());
        QVERIFY(loaded.problems.empty());
        // The migration changes nothing but the version, and adds the cloth's exposure.
        QString saved = QString::fromStdString(writeScene(loaded.scene, builtinTypes().schema()));
        QVERIFY(saved.contains("exposure"));
        saved.remove(QRegularExpression(R"(,\s*"exposure": \d+)"));
        QCOMPARE(json(saved.toStdString()), json(readFile(path)).with("version", 2));
        for (const char* type :
             {"group", "ball", "cloud", "emitter", "explosion", "attractor", "repellor", "wind",
              "medium", "obstacle", "spring_mesh", "cloth", "flock", "roadmap", "maze", "probe"}) {
            QVERIFY2(std::ranges::count(loaded.scene.objects, type, &SceneObject::type) > 0, type);
        }
        World world(loaded.scene, builtinTypes());
        stepTo(world, 5);
        QVERIFY(world.problems().empty());
        QCOMPARE(world.describe()->pictures.size(), loaded.scene.objects.size() - 1);
    }

    void aNewerSceneIsNeverOverwritten() {
        const QTemporaryDir folder;
        const std::string path = folder.filePath("new.shoal").toStdString();
        const std::string newer = "{\"version\": 3, \"format\": \"shoal-scene\"}";
        writeFile(path, newer);
        VERIFY_CONTAINS(errorOf([&] { saveScene(path, {}, testSchema()); }), "newer Shoal");
        QCOMPARE(readFile(path), newer);
    }
};

SHOAL_TEST(KeptInputsTest)

} // namespace shoal::test

#include "kept_inputs_test.moc"
