#include "obstacles/mesh_import.h"

#include "core/input_file.h"
#include "document/document.h"
#include "geometry/mesh_collider.h"
#include "geometry/mesh_file.h"
#include "kit/file_dialogs.h"
#include "kit/job_dialog.h"
#include "objects/obstacle/obstacle_settings.h"
#include "obstacles/import_dialog.h"
#include "scene/file_names.h"

#include <QFileInfo>

namespace shoal {
bool isMeshFile(const QString& path) {
    return std::ranges::count(meshExtensions, extensionOf(path.toStdString())) > 0;
}

bool importMesh(Document& document, const QString& path, const std::optional<ViewFocus>& focus,
                QWidget* parent) {
    const auto mesh = std::make_shared<TriangleMesh>();
    const auto facesInwards = std::make_shared<bool>(false);
    try {
        if (!runInBackground(parent, ImportDialog::tr("Reading %1…").arg(path),
                             [mesh, facesInwards, file = path.toStdString()] {
                                 *mesh = readMeshFile(file);
                                 *facesInwards = MeshCollider(*mesh).facesInwards();
                             })) {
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
        findInsertionPoint(document.scene(), document.schema(), world, type, focus);
    ImportDialog dialog(path, *mesh, *facesInwards, insertion, parent);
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

} // namespace shoal
