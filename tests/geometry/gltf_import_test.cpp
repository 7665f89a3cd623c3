#include "core/text.h"
#include "geometry/mesh_file.h"
#include "support/suite.h"

#include <QTemporaryDir>

#include <fstream>

namespace shoal::test {
namespace {

/// Builds a .gltf file whose first accessor holds the positions of its only mesh.
class GltfBuilder {
public:
    /// Adds an accessor with a buffer of its own. `keys` are further members, each with a comma.
    template <class Number>
    GltfBuilder& accessor(const std::string& type, int componentType, std::size_t count,
                          const std::vector<Number>& numbers, const std::string& keys = "") {
        const QByteArray bytes(reinterpret_cast<const char*>(numbers.data()),
                               qsizetype(numbers.size() * sizeof(Number)));
        const std::string comma = m_count > 0 ? "," : "";
        m_buffers += concat(comma, "{'uri': 'data:;base64,", bytes.toBase64().toStdString(), "'}");
        m_views += concat(comma, "{'buffer': ", m_count, ", 'byteLength': ", bytes.size(), "}");
        m_accessors += concat(comma, "{", keys, "'bufferView': ", m_count, ", 'type': '", type,
                              "', 'componentType': ", componentType, ", 'count': ", count, "}");
        ++m_count;
        return *this;
    }

    GltfBuilder& vectors(const std::vector<float>& numbers, const std::string& keys = "") {
        return accessor("VEC3", 5126, numbers.size() / 3, numbers, keys);
    }

    /// Adds a triangle that faces +z, with the corners (0, 0), (1, 0) and (0, 1).
    GltfBuilder& triangle() { return vectors({0, 0, 0, 1, 0, 0, 0, 1, 0}); }

    TriangleMesh read(const std::string& nodes,
                      const std::string& primitive = "'attributes': {'POSITION': 0}",
                      const std::string& meshKeys = "", const std::string& rootKeys = "") const {
        std::string text = concat("{", rootKeys, "'asset': {'version': '2.0'}, 'nodes': [", nodes,
                                  "], 'meshes': [{", meshKeys, "'primitives': [{", primitive,
                                  "}]}], 'accessors': [", m_accessors, "], 'bufferViews': [",
                                  m_views, "], 'buffers': [", m_buffers, "]}");
        std::ranges::replace(text, '\'', '"');
        const QTemporaryDir folder;
        const std::string path = folder.filePath("a.gltf").toStdString();
        std::ofstream(path) << text;
        return readMeshFile(path);
    }

private:
    int m_count = 0;
    std::string m_buffers;
    std::string m_views;
    std::string m_accessors;
};

std::string boundsOf(const TriangleMesh& mesh) {
    return concat(roundedTo(mesh.bounds().min, 1e-3), " to ", roundedTo(mesh.bounds().max, 1e-3));
}

} // namespace

class GltfImportTest : public QObject {
    Q_OBJECT

private slots:
    void quantizedPositionsAreIntegersOrFractions() {
        const std::vector<std::int16_t> corners{0, 0, 0, 32767, 0, 0, 0, -32768, 0};
        QCOMPARE(boundsOf(GltfBuilder()
                              .accessor("VEC3", 5122, 3, corners)
                              .read("{'mesh': 0, 'scale': [0.001, 0.001, 1]}")),
                 "[0, -32.768, 0] to [32.767, 0, 0]");
        QCOMPARE(boundsOf(GltfBuilder()
                              .accessor("VEC3", 5122, 3, corners, "'normalized': true,")
                              .read("{'mesh': 0}")),
                 "[0, -1, 0] to [1, 0, 0]");
    }

    void instancesArePlacedWithinTheirNode() {
        const TriangleMesh mesh =
            GltfBuilder()
                .triangle()
                .vectors({-3, 0, 0, 3, 0, 0})
                .vectors({1, 1, 1, -1, 2, 1})
                .read("{'mesh': 0, 'scale': [2, 2, 2], 'extensions': {'EXT_mesh_gpu_instancing': "
                      "{'attributes': {'TRANSLATION': 1, 'SCALE': 2}}}}");
        QCOMPARE(boundsOf(mesh), "[-6, 0, 0] to [6, 4, 0]");
        // The mirrored instance still faces +z.
        QVERIFY(areaVector(mesh.triangle(0)).z > 0 && areaVector(mesh.triangle(1)).z > 0);
    }

    void defaultMorphWeightsApplyAndANodesOwnWin() {
        GltfBuilder file;
        file.triangle().vectors({0, 0, 0, 0, 0, 0, 0, 4, 0});
        const std::string primitive = "'attributes': {'POSITION': 0}, 'targets': [{'POSITION': 1}]";
        QCOMPARE(file.read("{'mesh': 0}", primitive, "'weights': [0.5],").bounds().max.y, 3.0);
        QCOMPARE(
            file.read("{'mesh': 0, 'weights': [1]}", primitive, "'weights': [0.5],").bounds().max.y,
            5.0);
    }

    void aSparseAccessorReplacesSomeElements() {
        const TriangleMesh mesh =
            GltfBuilder()
                .vectors({0, 0, 0, 1, 0, 0, 0, 1, 0},
                         "'sparse': {'count': 1, 'indices': {'bufferView': 1, 'componentType': "
                         "5121}, 'values': {'bufferView': 2}},")
                .accessor("SCALAR", 5121, 1, std::vector<std::uint8_t>{1})
                .vectors({7, 0, 0})
                .read("{'mesh': 0}");
        QCOMPARE(boundsOf(mesh), "[0, 0, 0] to [7, 1, 0]");
    }

    void aSkinnedMeshFollowsItsJointsAndNotItsNode() {
        // The third corner hangs equally on both joints. The second joint is bound at y = 1.
        const TriangleMesh mesh =
            GltfBuilder()
                .triangle()
                .accessor("VEC4", 5121, 3,
                          std::vector<std::uint8_t>{0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0})
                .accessor("VEC4", 5126, 3,
                          std::vector<float>{1, 0, 0, 0, 1, 0, 0, 0, 0.5, 0.5, 0, 0})
                .accessor("MAT4", 5126, 2,
                          std::vector<float>{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0,  0, 1,
                                             1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -1, 0, 1})
                .read("{'mesh': 0, 'skin': 0, 'scale': [9, 9, 9]}, {'translation': [5, 0, 0], "
                      "'children': [2]}, "
                      "{'translation': [0, 5, 0]}",
                      "'attributes': {'POSITION': 0, 'JOINTS_0': 1, 'WEIGHTS_0': 2}", "",
                      "'skins': [{'joints': [1, 2], 'inverseBindMatrices': 3}],");
        QCOMPARE(boundsOf(mesh), "[5, 0, 0] to [6, 3, 0]");
    }

    void stripsAndFansKeepOneWinding() {
        for (const auto& [mode, corners] :
             {std::pair(5, std::vector<float>{0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0}),
              std::pair(6, std::vector<float>{0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0})}) {
            const TriangleMesh mesh = GltfBuilder().vectors(corners).read(
                "{'mesh': 0}", concat("'attributes': {'POSITION': 0}, 'mode': ", mode));
            QCOMPARE(areaVector(mesh.triangle(0)).z + areaVector(mesh.triangle(1)).z, 1.0);
        }
    }

    void onlyTheDefaultSceneIsRead() {
        QCOMPARE(boundsOf(GltfBuilder().triangle().read(
                     "{'mesh': 0}, {'mesh': 0, 'translation': [0, 0, 2]}",
                     "'attributes': {'POSITION': 0}", "",
                     "'scene': 1, 'scenes': [{'nodes': [0]}, {'nodes': [1]}],")),
                 "[0, 0, 2] to [1, 1, 2]");
    }

    void aRequiredExtensionIsRefusedByNameUnlessItOnlyChangesTheLook() {
        const auto refusal = [](const std::string& extension) {
            return errorOf([&] {
                GltfBuilder().triangle().read("{'mesh': 0}", "'attributes': {'POSITION': 0}", "",
                                              concat("'extensionsRequired': ['", extension, "'],"));
            });
        };
        for (const char* extension :
             {"EXT_meshopt_compression", "KHR_draco_mesh_compression", "ACME_geometry"}) {
            VERIFY_CONTAINS(refusal(extension), extension);
        }
        QCOMPARE(refusal("KHR_texture_basisu"), "");
    }

    void aDamagedFileIsRefusedWithItsCause() {
        const auto refusal = [](GltfBuilder file, const std::string& nodes) {
            return errorOf([&] { file.read(nodes); });
        };
        VERIFY_CONTAINS(
            refusal(GltfBuilder().accessor("VEC3", 5126, 3, std::vector<float>{1}), "{'mesh': 0}"),
            "past the end");
        VERIFY_CONTAINS(refusal(GltfBuilder().triangle(), "{'mesh': 7}"), "is not valid glTF");
        VERIFY_CONTAINS(refusal(GltfBuilder().triangle(), "{'children': [1]}, {'children': [1]}"),
                        "two parents");
    }
};

SHOAL_TEST(GltfImportTest)

} // namespace shoal::test

#include "gltf_import_test.moc"
