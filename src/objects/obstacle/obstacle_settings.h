#pragma once

#include "objects/obstacle/model_file.h"
#include "scene/property_table.h"

namespace shoal {

inline constexpr std::string_view obstacleTypeName = "obstacle";

struct ObstacleSettings : ModelFile {
    enum class Form { Box, Sphere, Capsule, Cylinder, Wedge, Mesh };

    Form shape = Form::Box;
    Vec3 size{1};
    double radius = 1;
    double height = 2;
    double scale = 1;
    /// Without a value, a mesh is solid unless it is a level.
    std::optional<bool> solid;
    std::optional<double> cutHeight;
    double opacity = 1;
};

const PropertyTable<ObstacleSettings>& obstacleTable();

} // namespace shoal
