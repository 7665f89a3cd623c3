#include "springs/spring_mesh_model.h"

#include "document/operations.h"

namespace shoal {

SpringMeshModel::SpringMeshModel(Document& document, QObject* parent)
    : QObject(parent), m_document(document) {
    for (const auto signal : {&Document::sceneChanged, &Document::selectionChanged}) {
        connect(&document, signal, this, &SpringMeshModel::refresh);
    }
}

void SpringMeshModel::refresh() {
    const std::vector<ObjectId>& selection = m_document.selection();
    const SceneObject* object =
        selection.size() == 1 ? m_document.scene().find(selection.front()) : nullptr;
    const bool isValid =
        object && object->type == springMeshTypeName && !hasErrors(m_document.problemsOf(*object));
    const std::optional<ObjectId> before =
        std::exchange(m_mesh, isValid ? std::optional(object->id) : std::nullopt);
    const SpringMeshSettings old = std::exchange(
        m_settings, isValid ? springMeshTable().read(object->keys) : SpringMeshSettings());
    m_placement = isValid ? placementOf(m_document.scene(), object->id) : Placement();
    // After parts have been removed, the selected indices would refer to other parts.
    if (before != m_mesh || m_settings.nodes.size() < old.nodes.size() ||
        m_settings.springs.size() < old.springs.size()) {
        m_parts = {};
    }
    emit changed();
}

void SpringMeshModel::select(SpringMeshParts parts) {
    std::erase_if(parts.nodes, [this](int index) { return index >= std::ssize(m_settings.nodes); });
    std::erase_if(parts.springs,
                  [this](int index) { return index >= std::ssize(m_settings.springs); });
    m_parts = std::move(parts);
    emit changed();
}

void SpringMeshModel::selectIfMesh(ObjectId id) {
    if (const SceneObject* object = m_document.scene().find(id);
        object && object->type == springMeshTypeName) {
        m_document.select({id});
    }
}

void SpringMeshModel::edit(const QString& label,
                           const std::function<void(SpringMeshEditor&)>& change) {
    m_document.edit(m_document.labelFor(tr("%1 in").arg(label), m_document.selection()),
                    [&](Scene& scene) {
                        SpringMeshEditor editor(scene, m_document.schema(), m_mesh.value());
                        change(editor);
                    });
}

void SpringMeshModel::deleteParts() {
    if (!m_parts.empty()) {
        edit(tr("Delete Parts"), [this](SpringMeshEditor& editor) { editor.remove(m_parts); });
    }
}

} // namespace shoal
