#pragma once

#include "physics/spring_network.h"
#include "scene/property_table.h"

namespace shoal {

class PropertyCheck;

inline constexpr std::string_view springMeshTypeName = "spring_mesh";

struct NodeSettings {
    Vec3 position{0};
    Vec3 velocity{0};
    double mass = 1;
    bool pinned = false;
};

/// One spring between the nodes `a` and `b`. Its stiffness, damping and frequency default to those
/// of the mesh, and its rest length defaults to its initial length.
struct SpringSettings {
    int a = 0;
    int b = 1;
    std::optional<double> restLength;
    std::optional<double> stiffness;
    std::optional<double> damping;
    double amplitude = 0;
    std::optional<double> frequency;
    double phase = 0;
};

struct SpringMeshSettings {
    enum class Draw { Auto, Coils, Lines };

    double stiffness = 1000;
    double damping = 0;
    double frequency = 1;
    double radius = 0.1;
    double restitution = 0.8;
    double friction = 0;
    bool collide = true;
    bool selfCollide = true;
    Integrator integrator = Integrator::Auto;
    int substeps = 1;
    /// The strain at the ends of the colour scale.
    double fullStrain = 0.1;
    Draw draw = Draw::Auto;
    bool fill = true;
    std::vector<NodeSettings> nodes;
    std::vector<SpringSettings> springs;
};

const PropertyTable<SpringMeshSettings>& springMeshTable();
void checkSpringMeshRules(const Value& keys, PropertyCheck& check);

} // namespace shoal
