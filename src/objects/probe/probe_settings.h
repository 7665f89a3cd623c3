#pragma once

#include "scene/property_table.h"

namespace shoal {

/// The keys of a probe, an object that runs a spatial query and shows the results. The help texts
/// in `probeTable` describe each one.
struct ProbeSettings {
    enum class QueryKind { Intersects, Contains, Nearest, Raytrace };
    enum class ShapeKind { Sphere, Box };

    QueryKind query = QueryKind::Intersects;
    ShapeKind shape = ShapeKind::Sphere;
    double radius = 1;
    Vec3 size{2};
    int maximum = 5;
    Vec3 end{5, 0, 0};
    double rayRadius = 0;
    std::optional<std::vector<std::string>> affects;
    bool findsObstacles = false;

    bool hasShape() const { return query == QueryKind::Intersects || query == QueryKind::Contains; }
};

const PropertyTable<ProbeSettings>& probeTable();

} // namespace shoal
