#include "geometry/mesh_import.h"

#include "core/error.h"
#include "core/limits.h"
#include "core/text.h"
#include "core/vectors.h"

#include <assimp/Importer.hpp>
#include <assimp/postprocess.h>
#include <assimp/scene.h>

#include <algorithm>
#include <functional>
#include <span>

namespace shoal {
namespace {

constexpr unsigned importSteps = aiProcess_Triangulate;

/// Throws if an index is out of range. assimp's own validation is not used, because it would also
/// refuse a model that only has an empty part or an unusual material.
unsigned checkedIndex(unsigned index, unsigned count) {
    if (index >= count) {
        throw Error({.cause = "is damaged or cut short: it refers to a vertex or a part that it "
                              "does not have"});
    }
    return index;
}

/// Appends the triangles of a node and of its descendants. `transform` is that of its parent.
void collectCorners(const aiScene& model, const aiNode& node, aiMatrix4x4 transform,
                    std::vector<glm::vec3>& corners) {
    transform *= node.mTransformation;
    const bool mirrored = transform.Determinant() < 0;
    for (const unsigned index : std::span(node.mMeshes, node.mNumMeshes)) {
        const aiMesh& mesh = *model.mMeshes[checkedIndex(index, model.mNumMeshes)];
        for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
            for (unsigned i = 0; face.mNumIndices == 3 && i < 3; ++i) {
                const unsigned vertex = face.mIndices[mirrored ? 2 - i : i];
                const aiVector3D at =
                    transform * mesh.mVertices[checkedIndex(vertex, mesh.mNumVertices)];
                if (!(glm::length(Vec3(at.x, at.y, at.z)) <= limits::magnitude)) {
                    throw Error({.cause = concat(
                                     "has a vertex that is not a number, or is further out than ",
                                     limits::magnitude)});
                }
                corners.emplace_back(at.x, at.y, at.z);
            }
        }
        if (corners.size() > 3 * limits::triangles) {
            throw Error({.cause = concat("has more than ", limits::triangles, " triangles")});
        }
    }
    for (const aiNode* child : std::span(node.mChildren, node.mNumChildren)) {
        collectCorners(model, *child, transform, corners);
    }
}

std::vector<glm::vec3> importWith(const std::function<const aiScene*(Assimp::Importer&)>& read) {
    Assimp::Importer importer;
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    const aiScene* model = read(importer);
    if (!model || !model->mRootNode) {
        // assimp's message may quote any bytes of the file.
        std::string message = std::string(importer.GetErrorString()).substr(0, 200);
        std::ranges::replace_if(message, [](char c) { return c < ' ' || c > '~'; }, ' ');
        throw Error(
            {.cause = concat("is damaged, cut short or of an unknown format (", message, ")")});
    }
    std::vector<glm::vec3> corners;
    collectCorners(*model, *model->mRootNode, {}, corners);
    return corners;
}

} // namespace

std::vector<glm::vec3> importCorners(std::string_view contents, const std::string& extension) {
    const std::string format = extension.substr(extension.starts_with('.') ? 1 : 0);
    return importWith([&](Assimp::Importer& importer) {
        return importer.ReadFileFromMemory(contents.data(), contents.size(), importSteps,
                                           format.c_str());
    });
}

std::vector<glm::vec3> importCornersFromFile(const FilePath& path) {
    return importWith(
        [&](Assimp::Importer& importer) { return importer.ReadFile(toUtf8(path), importSteps); });
}

} // namespace shoal
