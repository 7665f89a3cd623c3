#include "app/add_menu.h"

#include "document/document.h"
#include "kit/actions.h"
#include "kit/icons.h"
#include "objects/obstacle/obstacle_settings.h"
#include "obstacles/mesh_import.h"
#include "panels/file_keys.h"
#include "panels/parameter_dialog.h"

namespace shoal {

AddMenu::AddMenu(Document& document, std::function<std::optional<ViewFocus>()> focus,
                 QWidget& window)
    : QMenu(tr("&Add"), &window), m_document(document), m_focus(std::move(focus)) {
    const TypeSchema* previous = nullptr;
    for (const TypeSchema& type : document.schema().types()) {
        if (previous && previous->family != type.family) {
            addSeparator();
        }
        previous = &type;
        std::vector<Variant> variants = document.catalog().runtimeOf(type.name)->variants;
        if (variants.empty()) {
            variants.push_back({type.label, type.icon, Value::record()});
        }
        // A type with only a few variants gets no submenu.
        QMenu* menu = variants.size() > 5 ? addMenu(lineIcon(QString::fromStdString(type.icon)),
                                                    QString::fromStdString(type.label))
                                          : this;
        for (const Variant& variant : variants) {
            menu->addAction(makeEntry(type, variant));
        }
        if (type.name == obstacleTypeName) {
            addAction(makeAction(
                this,
                {tr("Mesh…"),
                 "file-box",
                 {},
                 tr("An obstacle from a model file. You can also drop one on the viewport.")},
                [this, &window] {
                    if (const QString path = askForMeshFile(&window); !path.isEmpty()) {
                        importMesh(m_document, path, m_focus(), &window);
                    }
                }));
        }
    }
}

QAction* AddMenu::makeEntry(const TypeSchema& type, const Variant& variant) {
    const QString label = QString::fromStdString(variant.label);
    const ActionText text{variant.build ? label + "…" : label,
                          QString::fromStdString(variant.icon),
                          {},
                          QString::fromStdString(type.help),
                          QString::fromStdString(variant.synonyms + " " + type.synonyms)};
    return makeAction(
        this, text, [this, label = tr("Add %1").arg(label), name = type.name, variant] {
            const auto add = [&, focus = m_focus()](Scene& scene, const Value& parameters) {
                Value keys = variant.build ? variant.build(parameters) : Value::record();
                for (const auto& [key, value] : variant.keys.members()) {
                    keys = keys.with(key, value);
                }
                addObject(scene, m_document.catalog(), name, focus, keys);
            };
            if (variant.build) {
                editWithParameters(m_document, parentWidget(), label, variant.parameters, add);
            } else {
                m_document.edit(label, [&](Scene& scene) { add(scene, {}); });
            }
            // What came along with the new object was added before it, and is not selected.
            if (const std::vector<ObjectId>& added = m_document.selection();
                added.size() > 1 && m_document.scene().find(added.back())->type == name) {
                m_document.select({added.back()});
            }
        });
}

QToolButton* AddMenu::makeButton() {
    auto* button = new QToolButton;
    button->setText(tr("Add"));
    button->setIcon(lineIcon("plus"));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setFocusPolicy(Qt::NoFocus);
    button->setMenu(this);

    return button;
}

} // namespace shoal
