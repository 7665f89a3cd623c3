#include "cli/shell.h"
#include "support/scenes.h"
#include "support/suite.h"

#include <assimp/Importer.hpp>
#include <assimp/scene.h>

namespace shoal::test {
namespace {

const std::string thrown =
    sceneText("'objects': [{'type': 'ball', 'position': [0, 10, 0], 'velocity': [2, 0, 0]}, "
              "{'type': 'obstacle'},"
              "{'type': 'explosion', 'count': 1, 'time': 0.5, 'position': [5, 5, 5]}]");

std::string probed(const Shell& shell, const QString& film, const QString& entries) {
    return shell
        .script(QString("ffprobe -v error -count_frames -show_entries %1 -of csv=p=0 'file:%2'")
                    .arg(entries, film))
        .out;
}

} // namespace

class ExportsTest : public QObject {
    Q_OBJECT

private slots:
    void anMp4HasEvenSidesAndEveryFrameWhateverItsName() {
        const Shell shell;
        for (const QString name : {"take:1.mp4", "-x.mp4"}) {
            QCOMPARE(
                shell.run("render example:bouncing_ball --frames 5..14 --size 65x33 -o " + name)
                    .errors,
                "");
            QCOMPARE(probed(shell, name, "stream=width,height,pix_fmt,nb_read_frames"),
                     "66,34,yuv420p,10\n");
        }
    }

    void anMp4IsH264InTheColoursThatItsTagsState() {
        const Shell shell;
        shell.write("a.shoal",
                    sceneText("'camera': {'distance': 3, 'target': [0, 9, 0]}, 'objects': "
                              "[{'type': 'obstacle', 'position': [0, 9, 0], 'size': [2, 2, 2], "
                              "'color': '#10e020'}]"));
        shell.script("shoal-cli render a.shoal --frames 0..1 --size 64x64 -o a.mp4; shoal-cli "
                     "render a.shoal --size 64x64 -o a.png");
        QCOMPARE(
            probed(shell, "a.mp4", "stream=codec_name,color_space,color_transfer,color_primaries"),
            "h264,bt709,bt709,bt709\n");
        const auto middleOf = [&](const QString& file) {
            return shell
                .script(QString("ffmpeg -v error -i %1 -frames 1 -vf "
                                "format=rgb24,crop=8:8,scale=1:1 -f rawvideo -")
                            .arg(file))
                .out;
        };
        const std::string film = middleOf("a.mp4");
        const std::string picture = middleOf("a.png");
        // A film that is converted as BT.601 would have a green that is off by about 25.
        VERIFY_NEAR(std::uint8_t(film.at(1)), std::uint8_t(picture.at(1)), 6);
        QVERIFY(std::uint8_t(picture.at(1)) > 2 * std::uint8_t(picture.at(0)));
    }

    void aGifKeepsRealTimeAtFiftyFramesASecond() {
        const Shell shell;
        shell.run("render example:bouncing_ball --frames 1..60 --size 64x32 -o a.gif");
        QCOMPARE(probed(shell, "a.gif", "stream=nb_read_frames:format=duration"), "50\n1.000000\n");
    }

    void withoutFfmpegThereAreNumberedPictures() {
        const Shell shell;
        const QString render = "PATH=/nowhere " SHOAL_CLI
                               " render example:bouncing_ball --frames 9..10 --size 64x32 -o ";
        VERIFY_CONTAINS(shell.script(render + "a.mp4").errors, "install the package ffmpeg");
        QCOMPARE(shell.script(render + "a.png; ls").out, "a-0009.png\na-0010.png\na.map\n");
        QVERIFY(shell.read("a-0009.png") != shell.read("a-0010.png"));
    }

    void anInterruptedFilmLeavesNothing() {
        QCOMPARE(Shell()
                     .script("mkdir t; TMPDIR=t timeout 2 shoal-cli render example:fountain "
                             "--frames 0..99999 -o a.mp4 || ls -A . t")
                     .out,
                 ".:\na.map\nt\n\nt:\n");
    }

    void aFilmThatIsTerminatedRepeatedlyLeavesNothing() {
        QCOMPARE(Shell()
                     .script("mkdir t\n"
                             "TMPDIR=t shoal-cli render example:fountain --frames 0..99999 "
                             "-o a.mp4 &\n"
                             "while kill -0 $! && [[ -z $(ls t) ]]; do sleep 0.1; done\n"
                             "while kill $!; do :; done\n"
                             "ls -A . t")
                     .out,
                 ".:\na.map\nt\n\nt:\n");
    }

    void aPictureUsesTheScenesCamera() {
        const Shell shell;
        const auto pictureWith = [&](const std::string& camera) {
            shell.write("a.shoal", sceneText(camera + "'objects': [{'type': 'obstacle'}]"));
            return shell.run("render a.shoal --size 80x60 -o -").out;
        };
        QCOMPARE(pictureWith("").substr(1, 3), "PNG");
        QVERIFY(pictureWith("") == pictureWith("") &&
                pictureWith("") != pictureWith("'camera': {'distance': 4},"));
    }

    void aGltfFileHasTheParabolaAndHidesWhatIsUnborn() {
        const Shell shell;
        shell.write("a.shoal", thrown);
        QCOMPARE(shell.run("run a.shoal --frames 60 --every 6 --gltf a.glb").status, 0);
        Assimp::Importer importer;
        const aiScene* scene = importer.ReadFile(shell.pathOf("a.glb").toStdString(), 0);
        QVERIFY(scene && scene->mNumAnimations == 1 && scene->mRootNode->FindNode("obstacle mesh"));
        std::map<std::string, const aiNodeAnim*> channels;
        for (const aiNodeAnim* channel :
             std::span(scene->mAnimations[0]->mChannels, scene->mAnimations[0]->mNumChannels)) {
            channels[channel->mNodeName.C_Str()] = channel;
        }
        QCOMPARE(channels.at("ball 0")->mNumPositionKeys, 11U);
        VERIFY_NEAR(channels.at("ball 0")->mPositionKeys[10].mValue.y, 10 - 9.81 / 2, 1e-5);
        const aiVectorKey* scales = channels.at("explosion 0")->mScalingKeys;
        QVERIFY(scales[0].mValue.x == 0 && scales[1].mValue.x > 0);
    }

    void aClothIsAnObjOfItsNodes() {
        const Shell shell;
        shell.write(
            "a.shoal",
            sceneText("'objects': [{'type': 'cloth', 'position': [0, 9], 'resolution': [4, 3]}]"));
        const QString obj = QString::fromStdString(shell.run("run a.shoal --frames 3 --obj -").out);
        QCOMPARE(obj.count("\nv "), 12);
        QCOMPARE(obj.count("\nf "), 12);
    }
};

SHOAL_TEST(ExportsTest)

} // namespace shoal::test

#include "exports_test.moc"
