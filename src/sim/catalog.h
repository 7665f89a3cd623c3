#pragma once

#include "scene/schema.h"
#include "sim/behaviour.h"

namespace shoal {

/// How the objects of one type run.
struct TypeRuntime {
    /// Empty for a type that does nothing by itself.
    std::function<std::unique_ptr<Behaviour>()> create;
    std::vector<std::string> metrics;
    /// The keys of a new object in this world, chosen so that it shows something at once and does
    /// not hide behind the `earlier` ones of its type.
    std::function<Value(const WorldSettings& world, int earlier)> starterKeys;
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
