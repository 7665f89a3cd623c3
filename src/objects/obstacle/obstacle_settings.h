#pragma once

#include "objects/motion.h"
#include "objects/obstacle/model_file.h"

namespace shoal {

inline constexpr std::string_view obstacleTypeName = "obstacle";

struct ObstacleSettings : ModelFile {
    enum class Form { Box, Sphere, Capsule, Cylinder, Wedge, Mesh };

    Form shape = Form::Box;
    Vec3 size{1};
    double radius = 1;
    double height = 2;
    double scale = 1;
    bool solid = true;
    double opacity = 1;
    std::optional<Motion> motion;
};

const PropertyTable<ObstacleSettings>& obstacleTable();

} // namespace shoal
