#include "objects/obstacle/model_library.h"

#include "core/error.h"
#include "core/text.h"
#include "geometry/mesh_file.h"
#include "objects/bundled.h"
#include "scene/file_names.h"

#include <filesystem>

namespace shoal {
namespace {

/// The cache drops models that no run uses once it holds more than this many triangles.
constexpr std::size_t maxCachedTriangles = 1'000'000;
/// A cached failure counts as this many triangles.
constexpr std::size_t trianglesPerFailure = 1000;

std::shared_ptr<const Model> modelOf(TriangleMesh mesh, bool flipsFaces, int dimensions) {
    if (flipsFaces) {
        mesh.flip();
    }
    Model model{.skin = skinOf(mesh)};
    model.collider = std::make_shared<MeshCollider>(std::move(mesh));
    model.facesInwards = model.collider->facesInwards();
    if (dimensions == 2) {
        model.outline = crossSection(model.collider->mesh());
        mesh = extruded(model.outline);
        if (mesh.triangles.empty()) {
            throw Error({.cause = "has no outline in the plane of a 2D world"});
        }
        model.collider = std::make_shared<MeshCollider>(std::move(mesh));
    }
    return std::make_shared<Model>(std::move(model));
}

} // namespace

std::shared_ptr<const Model> ModelLibrary::model(const ModelFile& source, const std::string& folder,
                                                 int dimensions, const Progress& progress) {
    const std::string& name = source.file;
    if (name.empty()) {
        throw Error({.cause = "a mesh needs a \"file\""});
    }
    const bool bundled = name.starts_with(examplePrefix);
    const std::string path = bundled ? name : pathOf(name, folder);
    const FilePath file = pathFromUtf8(path);
    std::error_code absent;
    const std::string key =
        concat(path, "\n", std::filesystem::file_size(file, absent), "\n",
               std::filesystem::last_write_time(file, absent).time_since_epoch().count(), "\n",
               dimensions, source.fileUnits ? "" : "raw", source.flipFaces ? "flipped" : "");
    std::optional<Entry> entry = findCached(key);
    if (!entry) {
        entry = {.key = key};
        try {
            entry->model = modelOf(
                bundled ? readTrustedObj(bundledModel(name.substr(examplePrefix.size())))
                        : readMeshFile(file, progress,
                                       source.fileUnits ? ModelUnits::FromFile : ModelUnits::Raw),
                source.flipFaces, dimensions);
        } catch (const Error& error) {
            entry->failure = error.problem().cause;
        }
        addToCache(*entry);
    }
    if (!entry->model) {
        const std::string where = absent && path != name ? concat(" in ", folder) : "";
        throw Error({.cause = concat("the mesh file \"", name, "\" ", entry->failure, where)});
    }
    return entry->model;
}

auto ModelLibrary::findCached(const std::string& key) -> std::optional<Entry> {
    const std::scoped_lock lock(m_mutex);
    const auto found = std::ranges::find(m_entries, key, &Entry::key);
    if (found == m_entries.end()) {
        return std::nullopt;
    }
    m_entries.splice(m_entries.begin(), m_entries, found);
    return *found;
}

void ModelLibrary::addToCache(const Entry& entry) {
    const std::scoped_lock lock(m_mutex);
    m_entries.push_front(entry);
    std::size_t triangles = 0;
    m_entries.remove_if([&](const Entry& each) {
        triangles += each.model ? each.model->skin.corners.size() / 3 : trianglesPerFailure;
        return triangles > maxCachedTriangles && each.model.use_count() <= 1;
    });
}

} // namespace shoal
