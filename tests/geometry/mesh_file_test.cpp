#include "core/error.h"
#include "core/input_file.h"
#include "geometry/mesh_file.h"
#include "support/suite.h"

#include <QRegularExpression>
#include <QTemporaryDir>

#include <assimp/Exporter.hpp>
#include <assimp/Importer.hpp>
#include <assimp/scene.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>
#include <fstream>
#include <future>

namespace shoal::test {
namespace {

const std::string pyramid = "v 0 0 0\nv 2 0 0\nv 2 0 4\nv 0 0 4\nv 1 3 2\n"
                            "f 1 2 5\nf 2 3 5\nf 3 4 5\nf 4 1 5\nf 1 3 2\nf 1 4 3\n";

/// Writes the pyramid under a node that makes it ten times as large.
bool writePyramid(const char* format, const std::string& path) {
    Assimp::Importer importer;
    const aiScene* model = importer.ReadFileFromMemory(pyramid.data(), pyramid.size(), 0, "obj");
    aiMatrix4x4::Scaling({10, 10, 10}, model->mRootNode->mChildren[0]->mTransformation);
    return Assimp::Exporter().Export(model, format, path) == aiReturn_SUCCESS;
}

const std::string plyHeader =
    "ply\nformat ascii 1.0\nelement vertex 4\nproperty float x\nproperty float y\nproperty float "
    "z\nelement face 2\nproperty list uchar int vertex_index\nend_header\n";
const std::string plySquare = plyHeader + "0 0 0\n1 0 0\n1 1 0\n0 1 0\n3 0 1 2\n3 0 2 3";
const std::string stlFacet =
    "facet normal 0 0 1\nouter loop\nvertex 0 0 0\nvertex 1 0 0\nvertex 0 1 0\nendloop\nendfacet\n";

/// Writes a file with these contents, and reads it as a mesh.
TriangleMesh readAs(const std::string& name, const std::string& contents) {
    const QTemporaryDir folder;
    const FilePath path = pathFromUtf8(folder.path().toStdString()) / name;
    std::ofstream(path, std::ios::binary) << contents;
    return readMeshFile(path);
}

/// Writes a glTF file whose buffer is a named pipe. The reader blocks for ever when it opens that.
FilePath writeBlockingGltf(const QTemporaryDir& folder) {
    const FilePath path = pathFromUtf8(folder.filePath("a.gltf").toStdString());
    const FilePath buffer = FilePath(path).replace_extension("bin");
    writePyramid("gltf2", toUtf8(path));
    std::filesystem::remove(buffer);
    mkfifo(buffer.c_str(), S_IRUSR | S_IWUSR);
    return path;
}

} // namespace

class MeshFileTest : public QObject {
    Q_OBJECT

private slots:
    void eachFormatIsReadWholeAndRefusedWhenCutShort_data() {
        QTest::addColumn<QString>("file");
        for (const auto& [format, file] : {std::pair("obj", "a.obj"),
                                           {"stl", "a.stl"},
                                           {"stlb", "A.STL"},
                                           {"ply", "a.ply"},
                                           {"plyb", "a.ply"},
                                           {"gltf2", "a.gltf"},
                                           {"glb2", "a.glb"},
                                           {"fbxa", "a.fbx"},
                                           {"collada", "ä b.dae"}}) {
            QTest::newRow(format) << file;
        }
    }

    void eachFormatIsReadWholeAndRefusedWhenCutShort() {
        QFETCH(QString, file);
        const QTemporaryDir folder;
        const std::string path = folder.filePath(file).toStdString();
        QVERIFY(writePyramid(QTest::currentDataTag(), path));
        const TriangleMesh mesh = readMeshFile(path, {}, ModelUnits::Raw);
        QVERIFY(mesh.triangles.size() == 6 && mesh.vertices.size() == 5);
        QVERIFY(nearlyEqual(mesh.bounds().max, {20, 30, 40}, 1e-6));
        const std::uintmax_t size = std::filesystem::file_size(path);
        for (const int percent : {85, 60, 30, 5, 0}) {
            // An OBJ file that ends between two faces looks whole. The next test cuts one of its
            // faces.
            if (percent < 60 || !file.endsWith("obj")) {
                std::filesystem::resize_file(path, size * std::uintmax_t(percent) / 100);
                QVERIFY2(!errorOf([&] { readMeshFile(path); }).empty(),
                         qPrintable(QString::number(percent)));
            }
        }
        VERIFY_CONTAINS(errorOf([&] { readMeshFile(path); }), "is empty");
    }

    void anFbxFileIsConvertedFromItsOwnUnitAndAxes() {
        const QTemporaryDir folder;
        const std::string path = folder.filePath("a.fbx").toStdString();
        QVERIFY(writePyramid("fbxa", path));
        QVERIFY(nearlyEqual(readMeshFile(path).bounds().max, {0.2, 0.3, 0.4}, 1e-6));
        // These are the settings of 3ds Max: inches, with z up and the front along -y.
        QString text = QString::fromStdString(readFile(path));
        for (const auto& [name, value] : {std::pair("UnitScaleFactor", "2.54"),
                                          {"UpAxis", "2"},
                                          {"FrontAxis", "1"},
                                          {"FrontAxisSign", "-1"}}) {
            text.replace(QRegularExpression(QString(R"((P: "%1",.*, *)[-\d.]+\n)").arg(name)),
                         QString("\\1 %1\n").arg(value));
        }
        std::ofstream(path) << text.toStdString();
        const Box bounds = readMeshFile(path).bounds();
        QVERIFY(nearlyEqual(bounds.max, Vec3(20, 40, 0) * 0.0254, 1e-6) &&
                nearlyEqual(bounds.min.z, -30 * 0.0254, 1e-6));
        QVERIFY(
            nearlyEqual(readMeshFile(path, {}, ModelUnits::Raw).bounds().max, {20, 30, 40}, 1e-6));
    }

    void mistakesHaveTheirOwnCauses() {
        const auto causeOf = [](const std::string& text) {
            return errorOf([&] { readAs("a.obj", text); });
        };
        VERIFY_CONTAINS(causeOf(pyramid + "f 1 2"), "cut short");
        VERIFY_CONTAINS(causeOf(pyramid + "f 1 2 99\n"), "damaged");
        VERIFY_CONTAINS(causeOf("v 0 0 0\nv 1 0 0\nv 2 0 0\nf 1 2 3\n"), "no triangles");
        VERIFY_CONTAINS(causeOf("v 0 0 0\nv 1 0 0\nv 0 1e30 0\nf 1 2 3\n"), "further out");
        VERIFY_CONTAINS(errorOf([] { readMeshFile("no such file.obj"); }), "not found");
        QCOMPARE(causeOf(pyramid.substr(0, pyramid.size() - 1)), "");
    }

    void textFilesAreNeverReadInPart() {
        for (const char* ending : {"", "\n", "\r\n\r\n"}) {
            QCOMPARE(readAs("a.ply", plySquare + ending).triangles.size(), 2);
        }
        for (std::size_t size = plyHeader.size() - 2; size < plySquare.size(); ++size) {
            VERIFY_CONTAINS(errorOf([&] { readAs("a.ply", plySquare.substr(0, size)); }),
                            "cut short");
        }
        const std::string solid = "solid a\n" + stlFacet + stlFacet;
        QCOMPARE(readAs("a.stl", solid + "endsolid").triangles.size(), 2);
        VERIFY_CONTAINS(errorOf([&] { readAs("a.stl", solid); }), "cut short");
        VERIFY_CONTAINS(errorOf([&] { readAs("a.stl", solid + "endsolid a\n" + solid); }),
                        "cut short");
    }

    void theReaderGivesWhatTheParserGivesInProcess() {
        const TriangleMesh expected = readTrustedObj(pyramid);
        const TriangleMesh mesh = readAs("a.obj", "\xEF\xBB\xBF" + pyramid);
        QVERIFY(mesh.vertices == expected.vertices && mesh.triangles == expected.triangles);
    }

    void aFileThatAsksForTooMuchMemoryIsRefused() {
        std::string huge = plySquare;
        huge.replace(huge.find("vertex 4"), 8, "vertex 2000000000");
        VERIFY_CONTAINS(errorOf([&] { readAs("a.ply", huge); }), "damaged");
    }

    void aReaderThatHangsCanBeCancelled() {
        const QTemporaryDir folder;
        const FilePath path = writeBlockingGltf(folder);
        std::stop_source stop;
        auto reading =
            std::async(std::launch::async, [&] { readMeshFile(path, Progress(stop.get_token())); });
        const std::future_status status = reading.wait_for(std::chrono::milliseconds(300));
        stop.request_stop();
        QVERIFY(status == std::future_status::timeout);
        QVERIFY_THROWS_EXCEPTION(Cancelled, reading.get());
        // No child is left, not even a zombie.
        QCOMPARE(waitpid(-1, nullptr, WNOHANG), -1);
    }

    void aReaderThatHangsIsStoppedInTime() {
        const QTemporaryDir folder;
        VERIFY_CONTAINS(errorOf([&] { readMeshFile(writeBlockingGltf(folder)); }), "too much time");
    }

    void manyThreadsCanReadAtOnce() {
        std::vector<std::future<TriangleMesh>> readings(8);
        for (std::future<TriangleMesh>& reading : readings) {
            reading = std::async(std::launch::async, readAs, "a.obj", pyramid);
        }
        for (std::future<TriangleMesh>& reading : readings) {
            QCOMPARE(reading.get().triangles.size(), 6);
        }
    }

    void theHostMayCloseItsStandardStreamsAndIgnoreItsChildren() {
        const auto oldHandler = std::signal(SIGCHLD, SIG_IGN);
        // Each bit of `closed` stands for one of the descriptors 0, 1 and 2.
        for (int closed = 0; closed < 8; ++closed) {
            std::array<int, 3> copies{};
            for (int stream = 0; stream < 3; ++stream) {
                copies[stream] = fcntl(stream, F_DUPFD_CLOEXEC, 3);
                if ((closed >> stream & 1) != 0) {
                    close(stream);
                }
            }
            std::size_t triangles = 0;
            const std::string error =
                errorOf([&] { triangles = readAs("a.obj", pyramid).triangles.size(); });
            for (int stream = 0; stream < 3; ++stream) {
                dup2(copies[stream], stream);
                close(copies[stream]);
            }
            QCOMPARE(error, "");
            QCOMPARE(triangles, 6);
        }
        std::signal(SIGCHLD, oldHandler);
    }
};

SHOAL_TEST(MeshFileTest)

} // namespace shoal::test

#include "mesh_file_test.moc"
