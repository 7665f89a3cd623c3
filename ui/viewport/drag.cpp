#include "viewport/drag.h"

namespace shoal {

EditDrag::EditDrag(Document& document, const QString& label) : m_document(document) {
    document.beginTransaction(label);
    m_before = document.posedScene();
}

void EditDrag::preview(const Document::Change& change) {
    m_document.updateTransaction([&](Scene& scene) {
        scene = m_before;
        change(scene);
    });
}

std::vector<std::string> objectsAccepting(std::string_view verb, const Document& document,
                                          const Frame& frame) {
    std::vector<std::string> names;
    for (const SceneObject& object : document.scene().objects) {
        const TypeSchema* type = document.schema().find(object.type);
        const Picture* picture = frame.find(object.id);
        if (picture && picture->visible && type &&
            std::ranges::count(type->gestures, verb, &GestureSchema::verb) > 0) {
            names.push_back(picture->name);
        }
    }
    return names;
}

} // namespace shoal
