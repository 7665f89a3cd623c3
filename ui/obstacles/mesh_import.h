#pragma once

#include "document/insertion_point.h"

#include <QString>

class QWidget;

namespace shoal {

class Document;

/// Judges by the file name's extension alone.
bool isMeshFile(const QString& path);

/// Reads a mesh file, asks how to place it, and adds it as an obstacle. Returns false if the user
/// cancels or the file cannot be read, which is reported in a dialog.
bool importMesh(Document& document, const QString& path, const std::optional<ViewFocus>& focus,
                QWidget* parent);

} // namespace shoal
