#pragma once

#include "objects/springs/spring_mesh_settings.h"
#include "scene/schema.h"

#include <set>

namespace shoal {

/// Some of a spring mesh's nodes and springs, by their indices.
struct SpringMeshParts {
    std::set<int> nodes;
    std::set<int> springs;

    bool empty() const { return nodes.empty() && springs.empty(); }
    bool operator==(const SpringMeshParts&) const = default;
};

/// Edits one spring mesh of a scene. Positions are in world coordinates. Each function throws Error
/// to refuse.
class SpringMeshEditor {
public:
    SpringMeshEditor(Scene& scene, const Schema& schema, ObjectId mesh)
        : m_scene(scene), m_schema(schema), m_mesh(mesh) {}

    /// Each returns the index of the new part. If two nodes are already joined, `addSpring` returns
    /// the existing spring.
    int addNode(const Vec3& place);
    int addSpring(int a, int b);
    void moveNode(int node, const Vec3& place);
    /// Removing a node also removes its springs.
    void remove(const SpringMeshParts& parts);
    /// Sets a key on some items of `list`, which is "nodes" or "springs". Without a value, the key
    /// is removed.
    void set(const std::string& list, const std::set<int>& indices, const std::string& key,
             const std::optional<Value>& value);

private:
    Value::Items items(const std::string& list) const {
        return m_scene.keysOf(m_mesh)[list].items();
    }
    void store(const std::string& list, Value::Items changed);
    Value local(const Vec3& place) const;

    Scene& m_scene;
    const Schema& m_schema;
    ObjectId m_mesh;
};

} // namespace shoal
