#include "objects/springs/ready_made_meshes.h"

#include "core/math.h"
#include "scene/codecs.h"

#include <numbers>

namespace shoal {
namespace {

/// Returns a mesh with a node at each point, and a spring between every two points that are at most
/// `reach` metres apart.
Value meshOfPoints(const std::vector<Vec3>& points, double reach, bool pinsFirst = false) {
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
    return Value::record(
        {{"nodes", Value::list(std::move(nodes))}, {"springs", Value::list(std::move(springs))}});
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

/// The number of nodes along one side.
Property countOf(const char* key, const char* label, int usual, int least, int most) {
    return {.key = key,
            .label = label,
            .range = {double(least), double(most)},
            .shape = {PropertyKind::Whole},
            .fallback = usual};
}

Property lengthOf(const char* key, const char* label, double usual) {
    return {.key = key,
            .label = label,
            .unit = "m",
            .range = {1e-3, 1e4},
            .shape = {PropertyKind::Number},
            .fallback = usual};
}

/// The nodes are a fifth of their spacing in radius, so that they neither touch nor look lost.
Value latticeMesh(const Value& size, double reach, bool pinsFirst = false) {
    const auto count = [&](const char* key) { return std::max(int(size[key].number()), 1); };
    const double spacing = size["spacing"].number();
    return meshOfPoints(lattice(count("columns"), count("rows"), count("layers"), spacing),
                        reach * spacing, pinsFirst)
        .with("radius", roundedTo(std::min(spacing / 5, 0.2), 1e-6));
}

Value ropeMesh(const Value& size) {
    const double spacing = size["length"].number() / (size["columns"].number() - 1);
    return latticeMesh(size.with("spacing", spacing), 1.1, true)
        .with("stiffness", 1e6)
        .with("damping", 100)
        .with("draw", "lines");
}

Value wheelMesh(const Value& size) {
    const auto spokes = std::size_t(size["spokes"].number());
    const double radius = size["radius"].number();
    std::vector<Vec3> points{Vec3(0)};
    Value::Items springs;
    for (std::size_t spoke = 0; spoke < spokes; ++spoke) {
        const double angle = 2 * std::numbers::pi * double(spoke) / double(spokes);
        points.emplace_back(radius * math::cos(angle), radius * math::sin(angle), 0);
        springs.push_back(Value::record({{"a", 0}, {"b", spoke + 1}}));
        // Springs to the next node but one keep the rim from folding.
        for (std::size_t ahead = 1; ahead <= (spokes > 4 ? 2 : 1); ++ahead) {
            springs.push_back(
                Value::record({{"a", spoke + 1}, {"b", (spoke + ahead) % spokes + 1}}));
        }
    }
    return meshOfPoints(points, 0)
        .with("springs", Value::list(std::move(springs)))
        .with("radius", roundedTo(std::min(radius * 1.2 / double(spokes), 0.2), 1e-6));
}

Variant readyMade(const char* label, const char* name, const char* synonyms,
                  std::vector<Property> parameters, std::function<Value(const Value&)> build) {
    return {label,    "waypoints",           Value::record({{"name", name}}),
            synonyms, std::move(parameters), std::move(build)};
}

} // namespace

std::vector<Variant> readyMadeMeshes() {
    const Property spacing = lengthOf("spacing", "Spacing", 1);
    return {readyMade("Pair", "pair", "spring oscillator", {lengthOf("spacing", "Length", 2)},
                      [](const Value& size) { return latticeMesh(size.with("columns", 2), 1.1); }),
            readyMade("Chain", "chain", "pendulum",
                      {countOf("columns", "Nodes", 8, 2, 500), spacing},
                      [](const Value& size) { return latticeMesh(size, 1.1, true); }),
            readyMade("Rope", "rope", "string cable wire",
                      {countOf("columns", "Nodes", 25, 2, 500), lengthOf("length", "Length", 6)},
                      ropeMesh),
            readyMade("Braced Grid", "grid", "jelly truss beam bridge",
                      {countOf("columns", "Columns", 5, 2, 50), countOf("rows", "Rows", 3, 2, 50),
                       spacing},
                      [](const Value& size) { return latticeMesh(size, 1.5); }),
            readyMade("Wheel", "wheel", "tyre",
                      {countOf("spokes", "Spokes", 12, 3, 100), lengthOf("radius", "Radius", 2)},
                      wheelMesh),
            readyMade("3D Box", "cube", "jelly cube",
                      {countOf("columns", "Columns", 2, 2, 10), countOf("rows", "Rows", 2, 2, 10),
                       countOf("layers", "Layers", 2, 2, 10), lengthOf("spacing", "Spacing", 2)},
                      [](const Value& size) { return latticeMesh(size, 1.75); })};
}

Value blankMeshKeys() {
    return Value::record({{"stiffness", 2000},
                          {"damping", 10},
                          {"radius", 0.2},
                          {"restitution", 0.3},
                          {"friction", 0.8}});
}

} // namespace shoal
