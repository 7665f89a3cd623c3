#include "panels/preset_bar.h"

#include "document/operations.h"

namespace shoal {

PresetBar::PresetBar(Document& document) : m_document(document) {
    m_layout->setContentsMargins(0, 0, 0, 0);
    m_layout->setSpacing(2);
    connect(&document, &Document::sceneChanged, this, &PresetBar::refresh);
    connect(&document, &Document::selectionChanged, this, &PresetBar::refresh);
    refresh();
}

std::vector<Variant> PresetBar::presetsOf(ObjectId id) const {
    const SceneObject* object = m_document.scene().find(id);
    const TypeRuntime* runtime = object ? m_document.catalog().runtimeOf(object->type) : nullptr;
    return runtime && runtime->presets && !hasErrors(m_document.problemsOf(*object))
               ? runtime->presets(object->keys)
               : std::vector<Variant>();
}

void PresetBar::refresh() {
    const std::vector<ObjectId>& selection = m_document.selection();
    const Scene& scene = m_document.scene();
    const bool hasPresets = !selection.empty() && std::ranges::all_of(selection, [&](ObjectId id) {
        return !presetsOf(id).empty() && scene.find(id)->type == scene.find(selection[0])->type;
    });
    const std::vector<Variant> presets =
        hasPresets ? presetsOf(selection.front()) : std::vector<Variant>();
    while (m_buttons.size() < presets.size()) {
        auto* button = new QToolButton;
        button->setCheckable(true);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(button, &QToolButton::clicked, this,
                [this, index = m_buttons.size()] { apply(index); });
        m_layout->addWidget(button, 1);
        m_buttons.push_back(button);
    }
    for (std::size_t index = 0; index < m_buttons.size(); ++index) {
        QToolButton* button = m_buttons[index];
        button->setVisible(index < presets.size());
        if (index < presets.size()) {
            const QString label = QString::fromStdString(presets[index].label);
            button->setText(label);
            button->setStatusTip(tr("Set the keys to those of %1.").arg(label.toLower()));
            button->setChecked(std::ranges::all_of(selection, [&](ObjectId id) {
                const Value& keys = scene.keysOf(id);
                return std::ranges::all_of(
                    presetsOf(id)[index].keys.members(), [&](const auto& key) {
                        return valueAt(keys, m_document.schema().propertiesOf(scene, id),
                                       KeyPath(key.first)) == key.second;
                    });
            }));
        }
    }
    setVisible(hasPresets);
}

void PresetBar::apply(std::size_t index) {
    m_document.edit(m_document.labelFor(tr("Make"), m_document.selection()) + ' ' +
                        m_buttons[index]->text().toLower(),
                    [&](Scene& scene) {
                        for (const ObjectId id : m_document.selection()) {
                            const Variant preset = presetsOf(id)[index];
                            for (const auto& [key, value] : preset.keys.members()) {
                                setChecked(scene, m_document.schema(), id, KeyPath(key), value);
                            }
                        }
                    });
    refresh();
}

} // namespace shoal
