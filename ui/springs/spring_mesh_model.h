#pragma once

#include "document/document.h"
#include "springs/spring_mesh_editor.h"

namespace shoal {

/// Tracks the selected spring mesh, which the Build tool edits, and which of its parts are
/// selected.
class SpringMeshModel : public QObject {
    Q_OBJECT

public:
    SpringMeshModel(Document& document, QObject* parent);

    Document& document() const { return m_document; }
    /// Returns nothing unless exactly one valid spring mesh is selected.
    std::optional<ObjectId> mesh() const { return m_mesh; }
    /// Without a mesh, the settings have no nodes.
    const SpringMeshSettings& settings() const { return m_settings; }
    /// Returns a node's initial position in world coordinates.
    Vec3 placeOf(int node) const {
        return m_placement.toWorld(m_settings.nodes[std::size_t(node)].position);
    }
    Vec3 origin() const { return m_placement.origin; }

    const SpringMeshParts& parts() const { return m_parts; }
    void select(SpringMeshParts parts);
    void selectIfMesh(ObjectId id);

    /// Changes the mesh as one undo step. There must be a mesh.
    void edit(const QString& label, const std::function<void(SpringMeshEditor&)>& change);
    void deleteParts();

signals:
    void changed();

private:
    void refresh();

    Document& m_document;
    std::optional<ObjectId> m_mesh;
    SpringMeshSettings m_settings;
    Placement m_placement;
    SpringMeshParts m_parts;
};

} // namespace shoal
