#pragma once

#include "objects/motion.h"

namespace shoal {

struct ProbeSettings {
    enum class Question { Intersects, Contains, Nearest, Raytrace };
    enum class Form { Sphere, Box };

    Question query = Question::Intersects;
    Form shape = Form::Sphere;
    double radius = 1;
    Vec3 size{2};
    int maximum = 5;
    Vec3 end{5, 0, 0};
    double rayRadius = 0;
    std::optional<std::vector<std::string>> affects;
    std::optional<Motion> motion;

    bool hasShape() const { return query == Question::Intersects || query == Question::Contains; }
};

const PropertyTable<ProbeSettings>& probeTable();

} // namespace shoal
