#include "objects/obstacle/model_file.h"

#include "core/paths.h"

namespace shoal {

Property meshFileProperty(Condition when) {
    return {.key = "file",
            .label = "File",
            .help = "OBJ, STL, PLY, glTF, FBX or Collada, from the scene's folder.",
            .when = std::move(when)};
}

Property fileUnitsProperty(Condition when) {
    return {.key = "file_units",
            .label = "File's units",
            .help = "Converts an FBX file from its own unit and up axis to metres with y up. "
                    "Otherwise its numbers are taken as they are.",
            .when = std::move(when)};
}

Value::Members modelKeysForVersion1(const Value& keys) {
    const bool isFbx = extensionOf(pathFromUtf8(keys["file"].text())) == ".fbx";
    return isFbx ? Value::Members{{"file_units", false}} : Value::Members();
}

} // namespace shoal
