#include "cli/shell.h"
#include "core/text.h"
#include "support/scenes.h"
#include "support/suite.h"

namespace shoal::test {

class NothingLostTest : public QObject {
    Q_OBJECT

private slots:
    void aFilmThatDoesNotFitLeavesTheOldOne() {
        const Shell shell;
        for (const QString film : {"a.mp4", "a.gif"}) {
            const QString render =
                "render example:two_gases --size 160x100 --frames 0..20 -o " + film;
            QCOMPARE(shell.run(render).status, 0);
            const std::string good = shell.read(film);
            // The writes fail early, in the middle, and in the last kibibyte.
            for (const std::size_t kibibytes :
                 {std::size_t{1}, good.size() / 2048, (good.size() - 1) / 1024}) {
                const Outcome outcome =
                    shell.script(QString("ulimit -f %1; shoal-cli %2").arg(kibibytes).arg(render));
                QCOMPARE(outcome.status, 2);
                VERIFY_CONTAINS(outcome.errors, "File too large");
                QVERIFY(shell.read(film) == good);
            }
        }
    }

    void aFullDiskIsNamed() {
        const Shell shell;
        for (const char* command :
             {"run example:fountain --frames 60 --state a.csv", "convert example:labyrinth a.shoal",
              "sweep example:bouncing_ball --frames 1 --seeds 1..99 -o a.csv"}) {
            VERIFY_CONTAINS(shell.script(QString("ulimit -f 1; shoal-cli ") + command).errors,
                            "cannot be written: File too large");
        }
        VERIFY_CONTAINS(shell.run("run example:fountain --frames 9 --state /dev/full").errors,
                        "No space left on device");
    }

    void aSceneWithCommentsIsNotConvertedOntoItself() {
        const Shell shell;
        const std::string text = "\n// why\n" + sceneText("'objects': []");
        shell.write("a.shoal", text);
        VERIFY_CONTAINS(shell.run("convert a.shoal ./a.shoal").errors,
                        "a.shoal:2: converting it onto itself");
        QCOMPARE(shell.read("a.shoal"), text);
        QCOMPARE(
            shell.script("shoal-cli convert a.shoal b.shoal; shoal-cli convert b.shoal b.shoal")
                .status,
            0);
    }

    void resumingRefusesToDropWhatTheUserAdded() {
        const Shell shell;
        const QString sweep =
            "sweep example:bouncing_ball --frames 1 --seeds 1..3 --resume -o a.csv";
        shell.run(sweep);
        const QString table = QString::fromStdString(shell.read("a.csv"));
        for (const QString& edited : {QString(table).replace("\n", ",mine\n"), table + "my total\n",
                                      QString(table).replace(",\n", ",,mine\n")}) {
            shell.write("a.csv", edited.toStdString());
            VERIFY_CONTAINS(shell.run(sweep).errors, "those would be lost");
            QCOMPARE(shell.read("a.csv"), edited.toStdString());
        }
        shell.write("a.csv", QString(table).replace("\n", "\r\n").toStdString());
        QCOMPARE(shell.run(sweep).status, 0);
        QCOMPARE(shell.read("a.csv"), table.toStdString());
    }

    void longSeedsKeepTheirDigits() {
        const Shell shell;
        const QString sweep = "shoal-cli sweep example:bouncing_ball --frames 1 --jobs 1 --seeds ";
        QCOMPARE(shell.script(sweep + "9007199254740989..9007199254740991 | cut -d, -f2").out,
                 "seed\n9007199254740989\n9007199254740990\n9007199254740991\n");
        VERIFY_CONTAINS(shell.script(sweep + "9007199254740993..9007199254740995").errors,
                        "too many digits");
    }

    void aMapKeepsItsEndsThroughASceneAndBack() {
        const Shell shell;
        shell.write("a.txt", "#######\n#G#..S#\n#######\n");
        QCOMPARE(shell.run("path a.txt").status, 1);
        QCOMPARE(
            shell.script("shoal-cli convert a.txt a.shoal; shoal-cli convert a.shoal b.txt").errors,
            "");
        QCOMPARE(shell.read("b.txt"), shell.read("a.txt"));
        VERIFY_CONTAINS(shell.run("convert a.txt b.map").errors, "has no start or goal");
    }

    void aBundleRunsWithoutTheFilesThatItWasMadeFrom() {
        const Shell shell;
        shell.script("mkdir -p old/a old/b old/data");
        shell.write("old/a/ramp.obj", "v -1 0 -1\nv 1 1 -1\nv 0 1 1\nf 1 2 3\n");
        shell.write("old/b/ramp.obj", "v -1 3 -1\nv 1 2 -1\nv 0 2 1\nf 1 2 3\n");
        // The bytes "AAA?", "AAA@" and "AAAA" are floats of about 0.75, 3 and 12.
        shell.write("old/data/my corners.bin", "AAA?AAA?AAA?AAA@AAA?AAA?AAA?AAAAAAA?");
        shell.write("old/a/part.gltf", R"({"asset": {"version": "2.0"}, "nodes": [{"mesh": 0}],
            "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
            "accessors": [{"bufferView": 0, "type": "VEC3", "componentType": 5126, "count": 3}],
            "bufferViews": [{"buffer": 0, "byteLength": 36}], "buffers": [{"uri": "../data/my%20corners.bin"}]})");
        shell.write(
            "old/a.shoal",
            sceneText("'objects': [{'type': 'ball', 'position': [0, 5, 0]},"
                      "{'type': 'obstacle', 'name': 'ramp', 'shape': 'mesh', 'file': 'a/ramp.obj'},"
                      "{'type': 'obstacle', 'shape': 'mesh', 'file': 'a/part.gltf'}], 'events': ["
                      "{'frame': 9, 'do': 'set', 'object': 'ramp', 'key': 'file', 'value': "
                      "'b/ramp.obj'}]"));
        const QString hash = " --frames 90 | sed 's/.* //'";
        const std::string expected = shell.script("shoal-cli run old/a.shoal" + hash).out;
        QCOMPARE(expected.size(), 17U);
        VERIFY_CONTAINS(shell.run("bundle old/a.shoal old").errors, "needs a new or empty folder");
        QCOMPARE(shell.run("bundle old/a.shoal gift").out, "gift/gift.shoal\n");
        QCOMPARE(shell.script("rm -r old/b; shoal-cli bundle old/a.shoal broken || ls -A").out,
                 "a.map\ngift\nold\n");
        QCOMPARE(
            shell.script("rm -r old; mv gift moved; shoal-cli run moved/gift.shoal" + hash).out,
            expected);
    }
};

SHOAL_TEST(NothingLostTest)

} // namespace shoal::test

#include "nothing_lost_test.moc"
