#include "cli/shell.h"
#include "core/text.h"
#include "support/scenes.h"
#include "support/suite.h"

#include <cstring>

namespace shoal::test {
namespace {

/// The .glb file that a scene exports.
class ExportedGlb {
public:
    ExportedGlb(const std::string& parts, const QString& flags) {
        const Shell shell;
        shell.write("a.shoal", sceneText(parts));
        state = shell.run("run a.shoal --gltf a.glb --state - " + flags).out;
        const std::string bytes = shell.read("a.glb");
        std::uint32_t jsonBytes = 0;
        std::memcpy(&jsonBytes, &bytes.at(12), sizeof jsonBytes);
        root = json(bytes.substr(20, jsonBytes));
        m_buffer = bytes.substr(28 + jsonBytes);
    }

    const Value& item(const char* array, const Value& index = 0) const {
        return root[array].items().at(std::size_t(index.number()));
    }

    template <class Element>
    std::vector<Element> read(const Value& accessor) const {
        const Value& view = item("bufferViews", item("accessors", accessor)["bufferView"]);
        std::vector<Element> elements(std::size_t(view["byteLength"].number()) / sizeof(Element));
        std::memcpy(static_cast<void*>(elements.data()),
                    &m_buffer.at(std::size_t(view["byteOffset"].number())),
                    elements.size() * sizeof(Element));
        return elements;
    }

    const Value& primitive() const { return item("meshes")["primitives"].items().front(); }
    const Value& sampler() const { return item("animations")["samplers"].items().front(); }

    /// Returns the vertices of a cloth with one of its morph targets at full weight.
    std::vector<glm::vec3> morphed(std::size_t target) const {
        std::vector<glm::vec3> vertices = read<glm::vec3>(primitive()["attributes"]["POSITION"]);
        const std::vector<glm::vec3> offsets =
            read<glm::vec3>(primitive()["targets"].items().at(target)["POSITION"]);
        std::ranges::transform(vertices, offsets, vertices.begin(), std::plus());
        return vertices;
    }

    Value root;
    /// The run's state, as CSV.
    std::string state;

private:
    std::string m_buffer;
};

const std::string smallCloth = "{'type': 'cloth', 'position': [0, 9, 0], 'size': [3, 2], "
                               "'resolution': [4, 3], 'color': '#ff0000', ";

} // namespace

class GltfExportTest : public QObject {
    Q_OBJECT

private slots:
    void aClothIsOneSheetThatTakesItsNodesPlaces() {
        const ExportedGlb glb("'objects': [" + smallCloth +
                                  "'rotation': [60, 0, 0], 'draw': 'threads'}]",
                              "--frames 20 --every 10");
        QCOMPARE(glb.root["meshes"].items().size(), 1U);
        QCOMPARE(glb.read<std::uint32_t>(glb.primitive()["indices"]).size(), 3U * 12);
        QVERIFY(glb.read<glm::vec2>(glb.primitive()["attributes"]["TEXCOORD_0"]).at(7) ==
                glm::vec2(1, 0.5));
        QCOMPARE(glb.item("materials")["pbrMetallicRoughness"]["baseColorFactor"],
                 json("[1, 0, 0, 1]"));
        QCOMPARE(glb.read<float>(glb.sampler()["output"]), std::vector<float>({0, 0, 1, 0, 0, 1}));
        const QStringList lastNode =
            QString::fromStdString(glb.state).trimmed().section('\n', -1).split(',');
        QVERIFY(nearlyEqual(
            Vec3(glb.morphed(1).back()),
            {lastNode[4].toDouble(), lastNode[5].toDouble(), lastNode[6].toDouble()}, 1e-6));
    }

    void aCutTriangleVanishes() {
        const ExportedGlb glb(
            "'world': {'gravity': [0, 0, 0]}, 'objects': [" + smallCloth +
                "'pins': 'none'}], 'events': [{'frame': 1, 'do': 'cut', 'object': 'cloth', "
                "'from': [1.5, 10, 0], 'to': [1.5, 0, 0]}]",
            "--frames 2");
        const std::vector<std::uint32_t> indices =
            glb.read<std::uint32_t>(glb.primitive()["indices"]);
        const auto areaAt = [&](std::size_t target) {
            const std::vector<glm::vec3> vertices = glb.morphed(target);
            double area = 0;
            for (std::size_t i = 0; i < indices.size(); i += 3) {
                area += glm::length(areaVector(
                    {vertices[indices[i]], vertices[indices[i + 1]], vertices[indices[i + 2]]}));
            }
            return area;
        };
        VERIFY_NEAR(areaAt(0), 6, 1e-5);
        VERIFY_NEAR(areaAt(1), 4, 1e-5);
    }

    void aBodyJumpsAcrossAWrappedEdgeInNoTime() {
        const ExportedGlb glb("'world': {'gravity': [0, 0, 0], 'boundary': 'wrap'}, 'objects': "
                              "[{'type': 'ball', 'position': [7, 16, 0], 'velocity': [9, 10, 0]}]",
                              "--frames 180 --every 30");
        const std::vector<float> times = glb.read<float>(glb.sampler()["input"]);
        const std::vector<glm::vec3> places = glb.read<glm::vec3>(glb.sampler()["output"]);
        QCOMPARE(places.size(), times.size());
        int jumps = 0;
        for (std::size_t i = 1; i < times.size(); ++i) {
            const double seconds = times[i] - times[i - 1];
            QVERIFY(seconds > 0);
            const bool isSteady =
                glm::distance(Vec3(places[i] - places[i - 1]), Vec3(9, 10, 0) * seconds) < 0.02;
            QVERIFY(isSteady || seconds < 1e-6);
            jumps += isSteady ? 0 : 1;
        }
        QCOMPARE(jumps, 4);
    }

    void aSeeThroughObstacleIsExportedOpaque() {
        const ExportedGlb glb("'objects': [{'type': 'obstacle', 'opacity': 0.2}]", "--frames 0");
        QCOMPARE(glb.item("materials")["alphaMode"], Value("OPAQUE"));
    }

    void aFileThatWouldBeTooLargeIsRefusedAtOnce() {
        const Shell shell;
        for (const char* object :
             {"{'type': 'ball', 'position': [0, 9, 0]}", "{'type': 'cloth'}"}) {
            shell.write("a.shoal", sceneText(concat("'objects': [", object, "]")));
            VERIFY_CONTAINS(shell.run("run a.shoal --frames 1000000000 --gltf a.glb").errors,
                            "at most 3 GiB");
        }
    }
};

SHOAL_TEST(GltfExportTest)

} // namespace shoal::test

#include "gltf_export_test.moc"
