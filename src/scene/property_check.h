#pragma once

#include "core/error.h"
#include "scene/property.h"

namespace shoal {

class Schema;
struct Scene;

inline constexpr std::string_view unknownKeyWarning = "unknown key, kept but not used";

/// Throws one Error for all the problems, if there are any. In a file an unknown key is only a
/// warning. In a program's call it is an error, because it must be a misspelling.
void throwAsMistakesOfCall(Problems problems);

/// Validates values against their properties, and collects the problems.
class PropertyCheck {
public:
    /// `owner` is put at the start of each problem's location. References are looked up in `scene`.
    /// The names in formulas are looked up only if a schema is given.
    PropertyCheck(const Scene& scene, std::string owner, const Schema* schema = nullptr)
        : m_scene(scene), m_schema(schema), m_owner(std::move(owner)) {}

    /// Validates each member of a record. A key that is not in `properties` gets a warning.
    void record(const Value& record, Properties properties, const std::string& prefix = {});
    void value(const Value& value, const Property& property, const std::string& key);

    /// Adds a problem, for rules that a property cannot express. The line is taken from `value`.
    void report(Severity severity, const Value& value, const std::string& key, std::string cause);

    const Problems& problems() const { return m_problems; }

private:
    void reference(const Value& name, const Property& property, const std::string& key);
    void characterGrid(const Value& rows, const Property& property, const std::string& key);

    const Scene& m_scene;
    const Schema* m_schema;
    std::string m_owner;
    Problems m_problems;
};

} // namespace shoal
