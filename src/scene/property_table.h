#pragma once

#include "scene/codecs.h"

#include <type_traits>

namespace shoal {

/// Binds the properties of an object type to the members of its settings struct. Each default is
/// the member's own initial value.
template <class Settings>
class PropertyTable {
public:
    explicit PropertyTable(Settings defaults = {}) : m_defaults(std::move(defaults)) {}

    template <class T, class Owner>
    PropertyTable& add(T Owner::* member, Property property,
                       const std::type_identity_t<Codec<T>>& codec) {
        property.shape = codec.shape;
        property.fallback = codec.write(m_defaults.*member);
        m_properties.push_back(std::move(property));
        m_bindings.push_back(
            {[member, read = codec.read](Settings& s, const Value& v) { s.*member = read(v); },
             [member, write = codec.write](const Settings& s) { return write(s.*member); }});
        return *this;
    }

    template <class T, class Owner>
    PropertyTable& add(T Owner::* member, Property property) {
        return add(member, std::move(property), codecOf<T>());
    }

    /// Adds all the properties from the table of a base class of Settings, with that table's
    /// defaults.
    template <class Base>
    PropertyTable& include(const PropertyTable<Base>& base) {
        m_properties.insert(m_properties.end(), base.m_properties.begin(), base.m_properties.end());
        for (const auto& binding : base.m_bindings) {
            m_bindings.push_back({binding.read, binding.write});
        }
        return *this;
    }

    /// Sets how a key that is already in the table follows a move or a scaling.
    PropertyTable& following(std::string_view key, Follows follows) {
        std::ranges::find(m_properties, key, &Property::key)->follows = follows;
        return *this;
    }

    /// Sets `holdsFromStart` for keys that are already in the table.
    PropertyTable& holdingFromStart(std::span<const std::string_view> keys) {
        for (const std::string_view key : keys) {
            std::ranges::find(m_properties, key, &Property::key)->holdsFromStart = true;
        }
        return *this;
    }

    /// Puts keys that are already in the table under a heading of the inspector.
    PropertyTable& section(const Section& section, std::initializer_list<std::string_view> keys) {
        for (const std::string_view key : keys) {
            std::ranges::find(m_properties, key, &Property::key)->section = section;
        }
        return *this;
    }

    const std::vector<Property>& properties() const { return m_properties; }

    /// Converts a validated record to settings.
    Settings read(const Value& record) const {
        Settings settings = m_defaults;
        for (std::size_t i = 0; i < m_properties.size(); ++i) {
            if (const Value* value = record.find(m_properties[i].key)) {
                m_bindings[i].read(settings, *value);
            }
        }
        return settings;
    }

    /// Converts settings to a record that has every key, even those at their defaults.
    Value write(const Settings& settings) const {
        Value::Members members;
        for (std::size_t i = 0; i < m_properties.size(); ++i) {
            members.emplace_back(m_properties[i].key, m_bindings[i].write(settings));
        }
        return Value::record(std::move(members));
    }

    /// Returns a codec that lets these settings be nested as a record inside other settings.
    Codec<Settings> codec() const {
        return {{.kind = PropertyKind::Record, .fields = m_properties},
                [table = *this](const Value& record) { return table.read(record); },
                [table = *this](const Settings& settings) { return table.write(settings); }};
    }

private:
    template <class Other>
    friend class PropertyTable;

    struct Binding {
        std::function<void(Settings&, const Value&)> read;
        std::function<Value(const Settings&)> write;
    };

    Settings m_defaults;
    std::vector<Property> m_properties;
    std::vector<Binding> m_bindings;
};

} // namespace shoal
