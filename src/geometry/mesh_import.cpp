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

/// Appends the triangles of a node and of its descendants. `transform` takes the node to the world.
void collectCorners(const aiScene& model, const aiNode& node, const aiMatrix4x4& transform,
                    std::vector<glm::vec3>& corners) {
    const bool mirrored = transform.Determinant() < 0;
    for (const unsigned index : std::span(node.mMeshes, node.mNumMeshes)) {
        const aiMesh& mesh = *model.mMeshes[checkedIndex(index, model.mNumMeshes)];
        for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
            for (unsigned i = 0; face.mNumIndices == 3 && i < 3; ++i) {
                const unsigned vertex = face.mIndices[mirrored ? 2 - i : i];
                const aiVector3D at =
                    transform * mesh.mVertices[checkedIndex(vertex, mesh.mNumVertices)];
                addCorner({at.x, at.y, at.z}, corners);
            }
        }
    }
    for (const aiNode* child : std::span(node.mChildren, node.mNumChildren)) {
        collectCorners(model, *child, transform * child->mTransformation, corners);
    }
}

/// Returns the transform from an FBX file's own unit and axes to metres with y up.
aiMatrix4x4 fbxConversion(const aiMetadata& settings) {
    // The type of this number depends on the version of assimp.
    float centimetres = 1;
    if (double wide = 1; settings.Get("UnitScaleFactor", wide)) {
        centimetres = float(wide);
    }
    settings.Get("UnitScaleFactor", centimetres);
    const float metres = centimetres > 0 ? centimetres / 100 : 0.01F;
    aiMatrix4x4 conversion;
    for (int row = 0; const std::string name : {"CoordAxis", "UpAxis", "FrontAxis"}) {
        int axis = row;
        int sign = 1;
        settings.Get(name, axis);
        settings.Get(name + "Sign", sign);
        for (int column = 0; column < 3; ++column) {
            conversion[row][column] = column != axis ? 0 : sign < 0 ? -metres : metres;
        }
        ++row;
    }
    aiMatrix4x4 unitOnly;
    return conversion.Determinant() != 0 ? conversion
                                         : aiMatrix4x4::Scaling(aiVector3D(metres), unitOnly);
}

/// An FBX file's root has no transform of its own, but newer versions of assimp put a conversion
/// there. It is replaced, so that all versions give the same result.
aiMatrix4x4 rootTransformOf(const aiScene& model, ModelUnits units) {
    if (!model.mMetaData || !model.mMetaData->HasKey("CoordAxisSign")) {
        return model.mRootNode->mTransformation;
    }
    return units == ModelUnits::FromFile ? fbxConversion(*model.mMetaData) : aiMatrix4x4();
}

std::vector<glm::vec3> importWith(ModelUnits units,
                                  const std::function<const aiScene*(Assimp::Importer&)>& read) {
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
    collectCorners(*model, *model->mRootNode, rootTransformOf(*model, units), corners);
    return corners;
}

} // namespace

std::vector<glm::vec3> importCorners(std::string_view contents, const std::string& extension) {
    const std::string format = extension.substr(extension.starts_with('.') ? 1 : 0);
    return importWith(ModelUnits::FromFile, [&](Assimp::Importer& importer) {
        return importer.ReadFileFromMemory(contents.data(), contents.size(), importSteps,
                                           format.c_str());
    });
}

std::vector<glm::vec3> importCornersFromFile(const FilePath& path, ModelUnits units) {
    return importWith(units, [&](Assimp::Importer& importer) {
        return importer.ReadFile(toUtf8(path), importSteps);
    });
}

void addCorner(const Vec3& corner, std::vector<glm::vec3>& corners) {
    if (!(glm::length(corner) <= limits::magnitude)) {
        throw Error({.cause = concat("has a vertex that is not a number, or is further out than ",
                                     limits::magnitude)});
    }
    if (corners.size() == 3 * limits::triangles) {
        throw Error({.cause = concat("has more than ", limits::triangles, " triangles")});
    }
    corners.emplace_back(corner);
}

} // namespace shoal
