#pragma once

#include "objects/motion.h"

namespace shoal {

inline constexpr std::string_view obstacleTypeName = "obstacle";

struct ObstacleSettings {
    enum class Form { Box, Sphere, Capsule, Cylinder, Mesh };

    Form shape = Form::Box;
    Vec3 size{1};
    double radius = 1;
    double height = 2;
    std::string file;
    double scale = 1;
    bool solid = true;
    double opacity = 1;
    std::optional<Motion> motion;
};

const PropertyTable<ObstacleSettings>& obstacleTable();

/// Declares the key `file`, for any type that shows a mesh from a file.
Property meshFileProperty(Condition when);

} // namespace shoal
