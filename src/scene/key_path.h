#pragma once

#include "scene/property.h"

#include <optional>
#include <variant>

namespace shoal {

/// A key, optionally followed by a path into its value: `mass`, `bounds.min[1]`, `nodes[1].mass`.
class KeyPath {
public:
    using Step = std::variant<std::string, std::size_t>;

    explicit KeyPath(std::string key) : m_steps{std::move(key)} {}
    /// Throws Error if the text is not a valid path.
    static KeyPath parse(std::string_view text);

    const std::string& key() const { return std::get<std::string>(m_steps.front()); }
    std::span<const Step> steps() const { return m_steps; }
    /// Returns this path with one more step appended.
    KeyPath operator/(Step step) const;

    /// Returns this path without its last step. A bare key is its own parent.
    KeyPath parent() const;

    bool operator==(const KeyPath&) const = default;

private:
    std::vector<Step> m_steps;
};

std::string toText(const KeyPath& path);

/// Returns the property that the path refers to, or null if it is unknown. For one component of a
/// vector, this is the vector's property.
const Property* findProperty(Properties properties, const KeyPath& path);

/// Returns the value at the path, using the defaults for absent keys.
Value valueAt(const Value& record, Properties properties, const KeyPath& path);

/// Returns a copy of the record with `value` at the path, or with the default there if `value` is
/// empty. Absent parents are filled in from their defaults. Throws Error if the path passes through
/// a missing list item, or a value of the wrong kind.
Value withValueAt(const Value& record, Properties properties, const KeyPath& path,
                  const std::optional<Value>& value);

} // namespace shoal
