#pragma once

#include "core/error.h"
#include "scene/property.h"

namespace shoal {

struct Scene;

/// Checks values against their properties, and collects what is wrong with them.
class PropertyCheck {
public:
    /// `owner` begins each problem's place. References are looked up in `scene`.
    PropertyCheck(const Scene& scene, std::string owner)
        : m_scene(scene), m_owner(std::move(owner)) {}

    /// A key that `properties` lacks gets a warning.
    void record(const Value& record, Properties properties, const std::string& prefix = {});
    void value(const Value& value, const Property& property, const std::string& key);

    /// For a rule that no table can state. `value` gives the line.
    void report(Severity severity, const Value& value, const std::string& key, std::string cause);

    const Problems& problems() const { return m_problems; }

private:
    void reference(const Value& name, const Property& property, const std::string& key);
    void characterGrid(const Value& rows, const Property& property, const std::string& key);

    const Scene& m_scene;
    std::string m_owner;
    Problems m_problems;
};

} // namespace shoal
