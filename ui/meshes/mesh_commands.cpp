#include "meshes/mesh_commands.h"

#include "app/background_job.h"
#include "app/file_dialogs.h"
#include "core/input_file.h"
#include "document/document.h"
#include "geometry/mesh_file.h"
#include "meshes/import_dialog.h"
#include "objects/obstacle/obstacle_settings.h"
#include "scene/file_names.h"

#include <QFileDialog>
#include <QSettings>

namespace shoal {
namespace {

constexpr auto folderKey = "files/meshFolder";

} // namespace

bool isMeshFile(const QString& path) {
    return std::ranges::count(meshExtensions, extensionOf(path.toStdString())) > 0;
}

QString askForMeshFile(QWidget* parent, const QString& near) {
    QStringList patterns;
    for (const std::string_view extension : meshExtensions) {
        patterns << "*" + QString::fromUtf8(extension.data(), std::ssize(extension));
    }
    const QFileInfo old(near);
    QString path = QFileDialog::getOpenFileName(
        parent,
        near.isEmpty() ? ImportDialog::tr("Choose a Mesh")
                       : ImportDialog::tr("Find %1").arg(old.fileName()),
        !near.isEmpty() && old.dir().exists() ? old.path()
                                              : QSettings().value(folderKey).toString(),
        ImportDialog::tr("Meshes (%1);;All files (*)").arg(patterns.join(' ')));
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

bool importMesh(Document& document, const QString& path, const std::optional<Sight>& sight,
                QWidget* parent) {
    const auto mesh = std::make_shared<TriangleMesh>();
    try {
        if (!runInBackground(parent, ImportDialog::tr("Reading %1…").arg(path),
                             [mesh, file = path.toStdString()] { *mesh = readMeshFile(file); })) {
            return false;
        }
    } catch (const Error& error) {
        showFailure(parent, ImportDialog::tr("The mesh could not be imported."),
                    path + " " + QString::fromStdString(error.problem().cause));
        return false;
    }
    const std::string type(obstacleTypeName);
    const WorldSettings world = worldTable().read(document.scene().world);
    const InsertionPoint insertion =
        landingIn(document.scene(), document.schema(), world, type, sight);
    ImportDialog dialog(path, *mesh, insertion, parent);
    return dialog.exec() == QDialog::Accepted &&
           document.edit(ImportDialog::tr("Import Mesh"), [&](Scene& scene) {
               if (const std::optional<Value> bounds = dialog.worldBounds()) {
                   setChecked(scene, document.schema(), ObjectId::World, KeyPath("bounds"), bounds);
               }
               insertObject(scene, document.schema(),
                            dialog.keys()
                                .with("type", type)
                                .with("name", QFileInfo(path).completeBaseName().toStdString())
                                .with("shape", "mesh")
                                .with("file", nameOf(path.toStdString(), scene.folder)));
           });
}

bool findFileAgain(Document& document, ObjectId id, QWidget* parent) {
    const std::string& key = fileKeyOf(document, id)->key;
    const std::optional<Value> name =
        askToReplaceFile(parent, document.scene(), document.scene().keysOf(id)[key].text());
    return name && document.edit(ImportDialog::tr("Find File"), [&](Scene& scene) {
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
