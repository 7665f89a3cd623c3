#pragma once

#include "core/progress.h"
#include "geometry/cross_section.h"
#include "geometry/mesh_collider.h"
#include "geometry/skin.h"
#include "objects/obstacle/model_file.h"

#include <list>
#include <mutex>

namespace shoal {

/// A mesh file's triangles, prepared for collisions and for drawing.
struct Model {
    std::shared_ptr<const MeshCollider> collider;
    Skin skin;
    /// In a 2D world, this is the cross-section of the mesh from which the collider was extruded.
    std::vector<Edge> outline;
    /// Whether its faces look inwards, as those of a level do.
    bool facesInwards = false;
};

/// Loads mesh files, and caches the most recently used ones until they change on disk. The cache
/// matters because every edit at frame 0 rebuilds the run. It is thread-safe.
class ModelLibrary {
public:
    /// Returns the model that a scene in `folder` refers to. Throws an Error whose cause names
    /// the file.
    std::shared_ptr<const Model> model(const ModelFile& source, const std::string& folder,
                                       int dimensions, const Progress& progress);

private:
    struct Entry {
        /// The key combines the path, the file's size and modification time, its units and
        /// flipping, and the world's dimensions.
        std::string key;
        std::shared_ptr<const Model> model;
        /// If `model` is null, this is the reason why loading failed.
        std::string failure;
    };

    std::optional<Entry> findCached(const std::string& key);
    void addToCache(const Entry& entry);

    std::mutex m_mutex;
    /// The most recently used entry comes first.
    std::list<Entry> m_entries;
};

} // namespace shoal
