#pragma once

#include "scene/property.h"

namespace shoal {

/// The keys of any type that shows a mesh from a file.
struct ModelFile {
    std::string file;
    bool fileUnits = true;
    /// Only an obstacle has this key.
    bool flipFaces = false;

    /// Returns whether the model must be loaded again when that key changes.
    static bool hasKey(std::string_view key) {
        return key == "file" || key == "file_units" || key == "flip_faces";
    }
};

Property meshFileProperty(Condition when);
Property fileUnitsProperty(Condition when);

/// In format version 1 an FBX file's unit and axes did not count. See TypeSchema::keysForVersion1.
Value::Members modelKeysForVersion1(const Value& keys);

} // namespace shoal
