#include "objects/springs/ready_made_meshes.h"

#include "core/math.h"
#include "scene/codecs.h"

#include <numbers>

namespace shoal {
namespace {

/// Returns a mesh with a node at each point, and a spring between every two points that are at most
/// `reach` metres apart.
Variant meshOfPoints(std::string label, const char* name, const std::vector<Vec3>& points,
                     double reach, bool pinsFirst = false) {
    Value::Items nodes;
    Value::Items springs;
    for (std::size_t b = 0; b < points.size(); ++b) {
        const Value node = Value::record({{"position", toValue(roundedTo(points[b], 1e-4))}});
        nodes.push_back(pinsFirst && b == 0 ? node.with("pinned", true) : node);
        for (std::size_t a = 0; a < b; ++a) {
            if (glm::distance(points[a], points[b]) <= reach) {
                springs.push_back(Value::record({{"a", a}, {"b", b}}));
            }
        }
    }
    return {std::move(label), "waypoints",
            Value::record({{"name", name},
                           {"nodes", Value::list(std::move(nodes))},
                           {"springs", Value::list(std::move(springs))}})};
}

std::vector<Vec3> lattice(int columns, int rows, int layers, double spacing) {
    std::vector<Vec3> points;
    for (int z = 0; z < layers; ++z) {
        for (int y = 0; y < rows; ++y) {
            for (int x = 0; x < columns; ++x) {
                points.push_back((Vec3(x, y, z) - Vec3(columns - 1, rows - 1, layers - 1) / 2.0) *
                                 spacing);
            }
        }
    }
    return points;
}

std::vector<Vec3> wheel() {
    constexpr int spokes = 12;
    std::vector<Vec3> points{Vec3(0)};
    for (int spoke = 0; spoke < spokes; ++spoke) {
        const double angle = 2 * std::numbers::pi * spoke / spokes;
        points.emplace_back(2 * math::cos(angle), 2 * math::sin(angle), 0);
    }
    return points;
}

} // namespace

std::vector<Variant> readyMadeMeshes() {
    return {meshOfPoints("Pair", "pair", lattice(2, 1, 1, 2), 2.1),
            meshOfPoints("Chain", "chain", lattice(8, 1, 1, 1), 1.1, true),
            meshOfPoints("Braced Grid", "grid", lattice(5, 3, 1, 1), 1.5),
            meshOfPoints("Wheel", "wheel", wheel(), 2.01),
            meshOfPoints("3D Box", "cube", lattice(2, 2, 2, 2), 3.5)};
}

Value blankMeshKeys() {
    return Value::record({{"stiffness", 2000},
                          {"damping", 10},
                          {"radius", 0.2},
                          {"restitution", 0.3},
                          {"friction", 0.8}});
}

} // namespace shoal
