#pragma once

#include "scene/schema.h"
#include "sim/behaviour.h"

namespace shoal {

/// Describes where a new object is being added, so that its type can choose a position and size.
struct InsertionPoint {
    const WorldSettings& world;
    /// The scene that it is added to.
    const Scene& scene;
    /// The number of objects of the same type that the scene already has.
    int earlier = 0;
    /// The point that the user is looking at, clamped to the world's bounds.
    Vec3 place{0};
    /// The approximate width of the visible region around `place`, in metres.
    double room = 1;
    /// The middle of a cloth that lies level, if there is one, on which something could be dropped.
    std::optional<Vec3> landingPlace;
    /// If `place` is in a level, the free space of the room round it, from its floor up.
    std::optional<Box> chamber;

    /// Returns the fraction `share` of `room`, rounded to two significant digits.
    double length(double share) const;
    /// Returns `place + offset`, rounded to a precision that suits `room`.
    Value point(const Vec3& offset = Vec3(0)) const;
};

/// One of several entries that a type has in the Add menu.
struct Variant {
    std::string label;
    std::string icon;
    /// Keys that override the type's starter keys.
    Value keys;
    /// See TypeSchema::synonyms.
    std::string synonyms;
    /// Numbers that the user is asked for, such as a grid's columns and rows.
    std::vector<Property> parameters;
    /// Returns further keys, from a record with a value for each parameter.
    std::function<Value(const Value& parameters)> build;
};

inline constexpr std::array<std::string_view, 5> mechanicsMetrics{
    "momentum_x", "momentum_y", "momentum_z", "potential_energy", "total_energy"};

/// Objects start in this order, wherever the scene lists them, since each may need the earlier
/// ones.
enum class StartOrder { Obstacles, Grounds, Bodies, Guides };

/// Describes how the objects of one type are simulated.
struct TypeRuntime {
    /// Creates an object's Behaviour. It is empty for a type that does nothing by itself.
    std::function<std::unique_ptr<Behaviour>()> create;
    std::vector<std::string> metrics;
    /// Returns the initial keys of a new object, chosen so that the object is visible at once.
    std::function<Value(const InsertionPoint& insertion)> starterKeys;
    std::vector<Variant> variants;
    /// Sets of keys that the inspector offers by name, such as the fabrics of a cloth. It may be
    /// empty.
    std::function<std::vector<Variant>(const Value& keys)> presets;
    /// Returns the icon for one object, if that depends on its keys. It may be empty.
    std::function<std::string(const Value& keys)> iconFor;
    /// The type of an object that a new one needs, everywhere or only in a level. If the scene has
    /// none, one is added with it.
    std::string companion;
    std::string companionInLevel;
    StartOrder startOrder = StartOrder::Bodies;
    /// Whether the objects' bodies are subject to gravity. If so, the World adds their momentum and
    /// energy to the metrics.
    bool hasMechanics = false;

    /// Bodies are pushed out of obstacles.
    bool isObstacle() const { return startOrder == StartOrder::Obstacles; }
    /// Returns `metrics`, followed by the metrics that the World adds.
    std::vector<std::string> allMetrics() const;
};

/// The complete definition of a type of object: its keys and its run-time behaviour.
struct ObjectType {
    TypeSchema schema;
    TypeRuntime runtime;
};

/// The registry of object types. Other layers learn about types only through a Catalog.
class Catalog {
public:
    /// See Schema for `tools`.
    Catalog(std::vector<ObjectType> types, std::span<const ToolName> tools);

    const Schema& schema() const { return m_schema; }
    /// Returns null if there is no type of that name.
    const TypeRuntime* runtimeOf(std::string_view type) const;

private:
    Schema m_schema;
    std::vector<TypeRuntime> m_runtimes;
};

} // namespace shoal
