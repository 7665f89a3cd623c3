#pragma once

#include "scene/property.h"

#include <optional>
#include <variant>

namespace shoal {

/// A key, and perhaps a way into its value: `mass`, `bounds.min[1]`, `nodes[1].mass`.
class KeyPath {
public:
    using Step = std::variant<std::string, std::size_t>;

    explicit KeyPath(std::string key) : m_steps{std::move(key)} {}
    /// Throws Error if the text is no path.
    static KeyPath parse(std::string_view text);

    const std::string& key() const { return std::get<std::string>(m_steps.front()); }
    std::span<const Step> steps() const { return m_steps; }
    /// The path that goes one step further.
    KeyPath operator/(Step step) const;

    /// The path that goes one step less far; a bare key is its own parent.
    KeyPath parent() const;

    bool operator==(const KeyPath&) const = default;

private:
    std::vector<Step> m_steps;
};

std::string toText(const KeyPath& path);

/// The property that the path leads to, which for one number of a vector is the vector's.
/// Null if the tables do not know the path.
const Property* findProperty(Properties properties, const KeyPath& path);

/// What the record holds at the path, with defaults standing in for absent keys.
Value valueAt(const Value& record, Properties properties, const KeyPath& path);

/// The record with `value` at the path, or with the default there if there is no value. Defaults
/// fill in the way down. Throws Error if the path leads through something that is not there.
Value withValueAt(const Value& record, Properties properties, const KeyPath& path,
                  const std::optional<Value>& value);

} // namespace shoal
