#pragma once

#include "scene/common_settings.h"
#include "scene/scene.h"

namespace shoal {

class PropertyCheck;

/// Describes a type of object to the file formats and the editor.
struct TypeSchema {
    std::string name;
    std::string label;
    std::string help;
    /// The name of an icon in resources/icons.
    std::string icon;
    /// Types of the same family are grouped together in the Add menu.
    std::string family;
    PropertyTable<CommonSettings> common;
    /// The keys that are specific to this type.
    std::vector<Property> properties;
    bool holdsChildren = false;
    /// The verbs of the gestures that the type responds to, such as "grab".
    std::vector<std::string> gestures;
    /// Checks the constraints between keys, once each key is valid on its own. It may be empty.
    std::function<void(const Value& keys, PropertyCheck& check)> checkRules;
};

/// The set of object types that a scene may use.
class Schema {
public:
    void add(TypeSchema type);

    /// In the returned types, `properties` also includes the common keys.
    std::span<const TypeSchema> types() const { return m_types; }
    const TypeSchema* find(std::string_view name) const;

    /// Returns the properties of an object, the world or the description. An object of an unknown
    /// type has none.
    Properties propertiesOf(const Scene& scene, ObjectId id) const;
    Properties propertiesOf(const SceneObject& object) const;

private:
    std::vector<TypeSchema> m_types;
};

} // namespace shoal
