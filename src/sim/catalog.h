#pragma once

#include "scene/schema.h"
#include "sim/behaviour.h"

namespace shoal {

/// Where a new object is to go.
struct InsertionPoint {
    const WorldSettings& world;
    /// How many of its type there are already.
    int earlier = 0;
    /// Where the user is looking, inside the bounds.
    Vec3 place{0};
    /// About how many metres of the world are in sight there.
    double room = 1;

    /// That share of the room, as a round number.
    double length(double share) const;
    /// A point near `place`, in round numbers.
    Value point(const Vec3& offset = Vec3(0)) const;
};

/// One of several entries that a type has in the Add menu.
struct Variant {
    std::string label;
    std::string icon;
    /// They go over the starter keys.
    Value keys;
};

inline constexpr std::array<std::string_view, 5> mechanicsMetrics{
    "momentum_x", "momentum_y", "momentum_z", "potential_energy", "total_energy"};

/// How the objects of one type run.
struct TypeRuntime {
    /// Empty for a type that does nothing by itself.
    std::function<std::unique_ptr<Behaviour>()> create;
    std::vector<std::string> metrics;
    /// The keys of a new object, chosen so that it shows something at once.
    std::function<Value(const InsertionPoint& insertion)> starterKeys;
    std::vector<Variant> variants;
    /// Whether it is an obstacle. Those start first, and bodies are moved out of them.
    bool isObstacle = false;
    /// Whether its bodies feel gravity. The World then adds their momentum and energy to its
    /// metrics.
    bool hasMechanics = false;

    /// `metrics`, and those that the World adds.
    std::vector<std::string> allMetrics() const;
};

/// All that there is to a type of object.
struct ObjectType {
    TypeSchema schema;
    TypeRuntime runtime;
};

/// The list of types that the rest of Shoal is handed.
class Catalog {
public:
    explicit Catalog(std::vector<ObjectType> types);

    const Schema& schema() const { return m_schema; }
    const TypeRuntime* runtimeOf(std::string_view type) const;

private:
    Schema m_schema;
    std::vector<TypeRuntime> m_runtimes;
};

} // namespace shoal
