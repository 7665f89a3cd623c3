#include "geometry/mesh_reader/gltf_import.h"

#include "core/error.h"
#include "core/limits.h"
#include "core/text.h"
#include "core/vectors.h"
#include "geometry/mesh_import.h"
#include "geometry/mesh_reader/gltf_accessors.h"

#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <span>

namespace shoal {
namespace {

using Json = nlohmann::json;
using Mat4 = glm::dmat4;

constexpr const char* instancingExtension = "EXT_mesh_gpu_instancing";
constexpr const char* dracoExtension = "KHR_draco_mesh_compression";

enum PrimitiveMode { Triangles = 4, TriangleStrip = 5, TriangleFan = 6 };

/// Returns a member of a record, or null if there is none. Null iterates like an empty list.
const Json& memberOf(const Json& record, const char* key) {
    static const Json none;
    const auto found = record.find(key);
    return found == record.end() ? none : *found;
}

/// Returns an index that was read as a number. Throws unless it is below `count`.
std::size_t indexBelow(double index, std::size_t count) {
    if (!(index >= 0 && index < double(count))) {
        throw Error({.cause = "is damaged: it refers to a vertex or a part that it does not have"});
    }
    return std::size_t(index);
}

Mat4 composed(const double* translation, const double* rotation, const double* scale) {
    Mat4 matrix = glm::mat4_cast(
        glm::normalize(glm::dquat(rotation[3], rotation[0], rotation[1], rotation[2])));
    for (int axis = 0; axis < 3; ++axis) {
        matrix[axis] *= scale[axis];
        matrix[3][axis] = translation[axis];
    }
    return matrix;
}

constexpr std::array<double, 3> noTranslation{0, 0, 0};
constexpr std::array<double, 4> noRotation{0, 0, 0, 1};
constexpr std::array<double, 3> noScale{1, 1, 1};

Mat4 localTransformOf(const Json& node) {
    if (node.contains("matrix")) {
        return glm::make_mat4(node["matrix"].get<std::array<double, 16>>().data());
    }
    return composed(node.value("translation", noTranslation).data(),
                    node.value("rotation", noRotation).data(), node.value("scale", noScale).data());
}

class GltfScene {
public:
    explicit GltfScene(const GltfFile& file)
        : m_root(file.json()), m_nodes(memberOf(m_root, "nodes")), m_accessors(file),
          m_transforms(m_nodes.size()) {}

    std::vector<glm::vec3> corners() {
        std::vector<bool> isChild(m_nodes.size());
        for (const Json& node : m_nodes) {
            for (const Json& child : memberOf(node, "children")) {
                if (isChild[indexBelow(child, isChild.size())]) {
                    throw Error({.cause = "is damaged: one of its nodes has two parents"});
                }
                isChild[indexBelow(child, isChild.size())] = true;
            }
        }
        std::vector<std::size_t> roots;
        for (std::size_t node = 0; node < m_nodes.size(); ++node) {
            if (!isChild[node]) {
                roots.push_back(node);
            }
        }
        // A skin's joints may lie outside the scene, so all nodes are placed first.
        for (const std::size_t root : roots) {
            m_transforms[root] = localTransformOf(m_nodes.at(root));
        }
        forEachDescendant(roots, [&](std::size_t node) {
            for (const std::size_t child : memberOf(m_nodes.at(node), "children")) {
                m_transforms[child] = *m_transforms[node] * localTransformOf(m_nodes.at(child));
            }
        });
        if (const Json& scenes = memberOf(m_root, "scenes"); !scenes.empty()) {
            roots = scenes.at(m_root.value("scene", std::size_t{0}))
                        .value("nodes", std::vector<std::size_t>());
        }
        forEachDescendant(roots,
                          [&](std::size_t node) { addNode(m_nodes.at(node), transformOf(node)); });
        return std::move(m_corners);
    }

private:
    /// Visits the roots and all nodes below them, each parent before its children.
    template <class Visit>
    void forEachDescendant(std::vector<std::size_t> queue, Visit visit) const {
        for (std::size_t i = 0; i < queue.size(); ++i) {
            visit(queue[i]);
            for (const Json& child : memberOf(m_nodes.at(queue[i]), "children")) {
                queue.push_back(child);
            }
        }
    }

    const Mat4& transformOf(std::size_t node) const {
        if (!m_transforms[indexBelow(double(node), m_transforms.size())]) {
            throw Error({.cause = "is damaged: one of its nodes is its own ancestor"});
        }
        return *m_transforms[node];
    }

    /// Returns an attribute's numbers, or none if it is absent. It must have `count` elements.
    std::span<const double> attribute(const Json& attributes, const std::string& name,
                                      std::size_t components, std::size_t count) {
        if (!attributes.contains(name)) {
            return {};
        }
        const std::vector<double>& numbers = m_accessors.numbersOf(attributes[name], components);
        if (numbers.size() != count * components) {
            throw Error(
                {.cause = concat("is damaged: its ", name, " has the wrong number of elements")});
        }
        return numbers;
    }

    /// Returns the transform of each instance of a node's mesh. Most nodes have just one.
    std::vector<Mat4> instancesOf(const Json& node, const Mat4& transform) {
        const Json& attributes =
            memberOf(memberOf(memberOf(node, "extensions"), instancingExtension), "attributes");
        if (attributes.empty()) {
            return {transform};
        }
        const std::size_t count =
            m_root.at("accessors").at(attributes.front().get<std::size_t>()).at("count");
        indexBelow(double(count), limits::triangles);
        const std::span translations = attribute(attributes, "TRANSLATION", 3, count);
        const std::span rotations = attribute(attributes, "ROTATION", 4, count);
        const std::span scales = attribute(attributes, "SCALE", 3, count);
        std::vector<Mat4> instances(count);
        for (std::size_t i = 0; i < count; ++i) {
            instances[i] =
                transform *
                composed(translations.empty() ? noTranslation.data() : &translations[3 * i],
                         rotations.empty() ? noRotation.data() : &rotations[4 * i],
                         scales.empty() ? noScale.data() : &scales[3 * i]);
        }
        return instances;
    }

    std::vector<Vec3> morphedPositions(const Json& primitive, const Json& weights) {
        const std::vector<double>& numbers =
            m_accessors.numbersOf(primitive["attributes"]["POSITION"], 3);
        std::vector<Vec3> positions(numbers.size() / 3);
        const auto add = [&](std::span<const double> offsets, double weight) {
            for (std::size_t i = 0; 3 * i < offsets.size(); ++i) {
                positions[i] += weight * glm::make_vec3(&offsets[3 * i]);
            }
        };
        add(numbers, 1);
        const Json& targets = memberOf(primitive, "targets");
        for (std::size_t target = 0; target < std::min(targets.size(), weights.size()); ++target) {
            if (const double weight = weights.at(target); weight != 0) {
                add(attribute(targets.at(target), "POSITION", 3, positions.size()), weight);
            }
        }
        return positions;
    }

    /// Moves the vertices to the world by linear blend skinning. Returns whether that mirrors them.
    bool applySkin(const Json& skin, const Json& attributes, std::vector<Vec3>& positions) {
        const std::vector<std::size_t> joints = skin.at("joints");
        const std::span<const double> inverseBinds =
            skin.contains("inverseBindMatrices")
                ? m_accessors.numbersOf(skin["inverseBindMatrices"], 16)
                : std::span<const double>();
        std::vector<Mat4> matrices(joints.size());
        for (std::size_t i = 0; i < joints.size(); ++i) {
            matrices[i] =
                transformOf(joints[i]) *
                (16 * i < inverseBinds.size() ? glm::make_mat4(&inverseBinds[16 * i]) : Mat4(1));
        }
        std::vector<glm::dvec4> sums(positions.size(), glm::dvec4(0));
        for (int set = 0; attributes.contains(concat("JOINTS_", set)); ++set) {
            const std::span indices =
                attribute(attributes, concat("JOINTS_", set), 4, positions.size());
            const std::span weights =
                attribute(attributes, concat("WEIGHTS_", set), 4, positions.size());
            for (std::size_t i = 0; i < weights.size(); ++i) {
                if (weights[i] != 0) {
                    sums[i / 4] += weights[i] * (matrices[indexBelow(indices[i], matrices.size())] *
                                                 glm::dvec4(positions[i / 4], 1));
                }
            }
        }
        // The fourth component is the sum of the weights, which rounding may have moved off 1.
        for (std::size_t i = 0; i < positions.size(); ++i) {
            positions[i] = sums[i].w > 0 ? Vec3(sums[i]) / sums[i].w : positions[i];
        }
        return !matrices.empty() && glm::determinant(matrices.front()) < 0;
    }

    /// Returns three indices of vertices for each triangle. Points and lines have none.
    std::vector<std::size_t> triangleIndices(const Json& primitive, std::size_t vertices) {
        const std::vector<double>* listed = primitive.contains("indices")
                                                ? &m_accessors.numbersOf(primitive["indices"], 1)
                                                : nullptr;
        const std::size_t count = listed ? listed->size() : vertices;
        const int mode = primitive.value("mode", int(Triangles));
        std::vector<std::size_t> indices;
        for (std::size_t i = 0; mode >= Triangles && i + 2 < count;
             i += mode == Triangles ? 3 : 1) {
            const std::size_t flip = mode == TriangleStrip ? i % 2 : 0;
            for (const std::size_t corner :
                 {mode == TriangleFan ? 0 : i, i + 1 + flip, i + 2 - flip}) {
                indices.push_back(listed ? indexBelow((*listed)[corner], vertices) : corner);
            }
        }
        return indices;
    }

    void addNode(const Json& node, const Mat4& transform) {
        if (!node.contains("mesh")) {
            return;
        }
        const Json& mesh = m_root.at("meshes").at(node["mesh"].get<std::size_t>());
        for (const Json& primitive : mesh.at("primitives")) {
            const Json& attributes = primitive.at("attributes");
            if (!attributes.contains("POSITION")) {
                continue;
            }
            std::vector<Vec3> positions = morphedPositions(
                primitive, memberOf(node.contains("weights") ? node : mesh, "weights"));
            // A skinned mesh is placed by its joints alone, and its own node's transform is
            // ignored.
            const bool isSkinned = node.contains("skin") && attributes.contains("JOINTS_0");
            const bool isMirroredBySkin =
                isSkinned && applySkin(m_root.at("skins").at(node["skin"].get<std::size_t>()),
                                       attributes, positions);
            const std::vector<std::size_t> indices = triangleIndices(primitive, positions.size());
            for (const Mat4& instance : instancesOf(node, isSkinned ? Mat4(1) : transform)) {
                const bool isMirrored = isMirroredBySkin != (glm::determinant(instance) < 0);
                for (std::size_t i = 0; i < indices.size(); ++i) {
                    const std::size_t corner = isMirrored ? i - i % 3 + 2 - i % 3 : i;
                    addCorner(Vec3(instance * glm::dvec4(positions[indices[corner]], 1)),
                              m_corners);
                }
            }
        }
    }

    const Json& m_root;
    const Json& m_nodes;
    GltfAccessors m_accessors;
    /// For each node, its transform to the world. A node on a cycle has none.
    std::vector<std::optional<Mat4>> m_transforms;
    std::vector<glm::vec3> m_corners;
};

/// Returns whether the triangles can be read rightly from a file that requires this extension.
bool isSupportedExtension(const std::string& name) {
    return name == instancingExtension || name == "KHR_mesh_quantization" ||
           std::ranges::any_of(
               std::array{"_material", "_texture", "_lights", "_technique"},
               [&](const char* look) { return name.find(look) != std::string::npos; });
}

/// Returns whether the file's meshes are compressed with Draco, and use nothing that assimp
/// ignores.
bool isPlainDraco(const Json& root) {
    const auto isDeformed = [](const Json& item) {
        return item.contains("skin") || item.contains("weights") ||
               memberOf(item, "extensions").contains(instancingExtension);
    };
    const auto isCompressed = [](const Json& mesh) {
        return std::ranges::all_of(mesh.at("primitives"), [](const Json& primitive) {
            return memberOf(primitive, "extensions").contains(dracoExtension);
        });
    };
    return std::ranges::none_of(memberOf(root, "nodes"), isDeformed) &&
           std::ranges::none_of(memberOf(root, "meshes"), isDeformed) &&
           std::ranges::all_of(memberOf(root, "meshes"), isCompressed);
}

std::vector<glm::vec3> importVersion2(const GltfFile& file, const FilePath& path) {
    std::vector<std::string> unsupported =
        file.json().value("extensionsRequired", std::vector<std::string>());
    std::erase_if(unsupported, isSupportedExtension);
    if (unsupported.empty()) {
        return GltfScene(file).corners();
    }
    const std::string refusal =
        concat("needs the glTF extension ", inQuotes(unsupported.back()),
               ", which Shoal cannot read in it; export it again without that");
    if (unsupported != std::vector<std::string>{dracoExtension} || !isPlainDraco(file.json())) {
        throw Error({.cause = refusal});
    }
    // Some builds of assimp can decompress Draco, such as Debian's.
    try {
        return importCornersFromFile(path);
    } catch (const Error&) {
        throw Error({.cause = refusal});
    }
}

} // namespace

std::vector<glm::vec3> importGltf(const FilePath& path) {
    const GltfFile file(path);
    try {
        return file.isVersion2() ? importVersion2(file, path) : importCornersFromFile(path);
    } catch (const Json::exception& error) {
        const std::string_view message = error.what();
        throw Error({.cause = concat("is not valid glTF: ",
                                     inQuotes(message.substr(message.find("] ") + 2)))});
    }
}

} // namespace shoal
