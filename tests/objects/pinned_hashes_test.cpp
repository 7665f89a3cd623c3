#include "core/text.h"
#include "objects/bundled.h"
#include "scene/scene_text.h"
#include "support/scenes.h"
#include "support/suite.h"

#include <fstream>
#include <map>

namespace shoal::test {
namespace {

struct PinnedHash {
    FrameIndex frame = 0;
    std::string hash;
};

/// Each line of the file has an example's name, a frame, and the state hash at that frame.
std::map<std::string, PinnedHash> pinnedHashes() {
    std::map<std::string, PinnedHash> pinned;
    std::ifstream file(SHOAL_ROOT "/tests/objects/pinned_hashes.txt");
    std::string name;
    for (PinnedHash entry; file >> name >> entry.frame >> entry.hash;) {
        pinned[name] = entry;
    }
    return pinned;
}

} // namespace

/// Catches any change in the result of a run. When the change is meant, run `./dev hashes`.
class PinnedHashesTest : public QObject {
    Q_OBJECT

private slots:
    void anExampleReachesItsPinnedState_data() {
        QTest::addColumn<QString>("name");
        for (const std::string& name : exampleNames()) {
            QTest::newRow(name.c_str()) << QString::fromStdString(name);
        }
    }

    void anExampleReachesItsPinnedState() {
        QFETCH(QString, name);
        const PinnedHash pinned = pinnedHashes()[name.toStdString()];
        QVERIFY2(pinned.frame > 0, "This example has no pinned hash. Run ./dev hashes.");
        Problems problems;
        World world(readScene(exampleText(name.toStdString()), builtinTypes().schema(), problems),
                    builtinTypes());
        stepTo(world, pinned.frame);
        QCOMPARE(QString::fromStdString(hexadecimal(world.hash())),
                 QString::fromStdString(pinned.hash));
    }
};

SHOAL_TEST(PinnedHashesTest)

} // namespace shoal::test

#include "pinned_hashes_test.moc"
