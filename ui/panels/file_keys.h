#pragma once

#include "document/document.h"

class QWidget;

namespace shoal {

/// Shows a file dialog for meshes, which starts in the folder of `previous` if that exists. Returns
/// an empty string if the user cancels.
QString askForMeshFile(QWidget* parent, const QString& previous = {});

/// Asks for a file to replace `name`, the value of a file key, and returns the key's new value.
std::optional<Value> askToReplaceFile(QWidget* parent, const Scene& scene, const std::string& name);

/// Asks where an object's missing file is now, and sets its file key. Returns false if the user
/// cancels. The object must have a file key.
bool findFileAgain(Document& document, ObjectId id, QWidget* parent);

/// Returns the key by which an object names a file, or null if no such key applies to it.
const Property* fileKeyOf(const Document& document, ObjectId id);

} // namespace shoal
