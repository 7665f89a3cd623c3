#include "panels/file_keys.h"

#include "document/operations.h"
#include "geometry/mesh_file.h"
#include "scene/file_names.h"

#include <QFileDialog>
#include <QSettings>

namespace shoal {

namespace {

constexpr auto folderKey = "files/meshFolder";

} // namespace

QString askForMeshFile(QWidget* parent, const QString& previous) {
    QStringList patterns;
    for (const std::string_view extension : meshExtensions) {
        patterns << "*" + QString::fromUtf8(extension.data(), std::ssize(extension));
    }
    const QFileInfo old(previous);
    QString path = QFileDialog::getOpenFileName(
        parent,
        previous.isEmpty() ? Document::tr("Choose a Mesh")
                           : Document::tr("Find %1").arg(old.fileName()),
        !previous.isEmpty() && old.dir().exists() ? old.path()
                                                  : QSettings().value(folderKey).toString(),
        Document::tr("Meshes (%1);;All files (*)").arg(patterns.join(' ')));
    if (!path.isEmpty()) {
        QSettings().setValue(folderKey, QFileInfo(path).path());
    }
    return path;
}

std::optional<Value> askToReplaceFile(QWidget* parent, const Scene& scene,
                                      const std::string& name) {
    const QString path = askForMeshFile(
        parent, QString::fromStdString(name.empty() ? name : pathOf(name, scene.folder)));
    return path.isEmpty() ? std::nullopt
                          : std::optional<Value>(nameOf(path.toStdString(), scene.folder));
}

bool findFileAgain(Document& document, ObjectId id, QWidget* parent) {
    const std::string& key = fileKeyOf(document, id)->key;
    const std::optional<Value> name =
        askToReplaceFile(parent, document.scene(), document.scene().keysOf(id)[key].text());
    return name && document.edit(Document::tr("Find File"), [&](Scene& scene) {
        setChecked(scene, document.schema(), id, KeyPath(key), name);
    });
}

const Property* fileKeyOf(const Document& document, ObjectId id) {
    const SceneObject* object = document.scene().find(id);
    const Properties properties = object ? document.schema().propertiesOf(*object) : Properties();
    const auto found = std::ranges::find_if(properties, [&](const Property& property) {
        return property.shape.kind == PropertyKind::File &&
               applies(property, properties, object->keys);
    });
    return found == properties.end() ? nullptr : &*found;
}

} // namespace shoal
