#pragma once

#include "document/insertion_point.h"

#include <QString>

class QWidget;

namespace shoal {

class Document;

/// By its extension.
bool isMeshFile(const QString& path);

/// Empty if the user cancels. It starts in the folder of `near`, if there is one.
QString askForMeshFile(QWidget* parent, const QString& near = {});

/// Asks for a file in place of the one that a key names, and gives the key's new value.
std::optional<Value> askToReplaceFile(QWidget* parent, const Scene& scene, const std::string& name);

/// Reads the file, asks how it is to stand, and adds it as an obstacle. Says so if that fails.
bool importMesh(Document& document, const QString& path, const std::optional<Sight>& sight,
                QWidget* parent);

/// Asks for the file of an object that has one, and sets it. False if the user cancels.
bool findFileAgain(Document& document, ObjectId id, QWidget* parent);

/// The key by which an object names a file, if it has one that applies.
const Property* fileKeyOf(const Document& document, ObjectId id);

} // namespace shoal
