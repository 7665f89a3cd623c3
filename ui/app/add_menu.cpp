#include "app/add_menu.h"

#include "document/document.h"
#include "kit/actions.h"
#include "kit/icons.h"
#include "objects/obstacle/obstacle_settings.h"
#include "obstacles/mesh_import.h"
#include "panels/file_keys.h"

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
        QMenu* menu = variants.size() > 4 ? addMenu(lineIcon(QString::fromStdString(type.icon)),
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
    return makeAction(
        this, {label, QString::fromStdString(variant.icon), {}, QString::fromStdString(type.help)},
        [this, label, name = type.name, keys = variant.keys] {
            m_document.edit(tr("Add %1").arg(label), [&](Scene& scene) {
                addObject(scene, m_document.catalog(), name, m_focus(), keys);
            });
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
