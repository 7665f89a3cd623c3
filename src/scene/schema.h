#pragma once

#include "scene/common_settings.h"
#include "scene/description.h"
#include "scene/scene.h"

namespace shoal {

class PropertyCheck;

/// Declares a gesture: an event that manipulates an object in a run, and leaves the scene as it is.
/// Types that share a verb must declare it in the same way.
struct GestureSchema {
    /// The value of the event's key `do`, such as "grab".
    std::string verb;
    /// The event's keys, apart from `frame`, `do` and `object`.
    std::vector<Property> parameters;
    /// The keys of the parameters that an event must state.
    std::vector<std::string> required;
    /// Whether the gesture stays in effect until a Release with the same `id` ends it. A gesture
    /// without that parameter has the id 0.
    bool holds = false;
};

/// Describes a type of object to the file formats and the editor.
struct TypeSchema {
    std::string name;
    std::string label;
    std::string help;
    /// The name of an icon in resources/icons.
    std::string icon;
    /// Other words by which users look for it, separated by spaces.
    std::string synonyms;
    /// Types of the same family are grouped together in the Add menu.
    std::string family;
    PropertyTable<CommonSettings> common;
    /// The keys that are specific to this type.
    std::vector<Property> properties;
    bool holdsChildren = false;
    /// Whether the position, the rotation and the colour of its objects mean anything.
    bool hasPlace = true;
    /// Whether its objects may have a `motion`. The Schema then adds that key, and its gestures.
    bool canMove = false;
    /// If this is not empty, formulas can use an object's name for the number in this key.
    std::string valueKey;
    /// The names of its metrics. A Catalog fills them in.
    std::vector<std::string> metrics;
    /// The gestures that `Behaviour::handleInput` receives for this type.
    std::vector<GestureSchema> gestures;
    /// Checks the constraints between keys, once each key is valid on its own. It may be empty.
    std::function<void(const Value& keys, PropertyCheck& check)> checkRules;
    /// Returns the keys that an object with these keys needs, to behave as it did in format version
    /// 1. The keys have not been validated. It may be empty.
    std::function<Value::Members(const Value& keys)> keysForVersion1;

    std::vector<std::string> gestureVerbs() const;
};

/// The set of object types that a scene may use.
class Schema {
public:
    /// `tools` lists the editor's tools that a scene may open with. The first is the default.
    explicit Schema(std::span<const ToolName> tools);

    void add(TypeSchema type);

    /// In the returned types, `properties` also includes the common keys.
    std::span<const TypeSchema> types() const { return m_types; }
    const TypeSchema* find(std::string_view name) const;

    /// Returns the gestures of all types, each once, in the order in which they were first added.
    std::span<const GestureSchema> gestures() const { return m_gestures; }
    /// Returns null if no type has a gesture with that verb.
    const GestureSchema* findGesture(std::string_view verb) const;

    const PropertyTable<Description>& descriptionTable() const { return m_descriptionTable; }

    /// Returns the properties of an object, the world or the description. An object of an unknown
    /// type has none.
    Properties propertiesOf(const Scene& scene, ObjectId id) const;
    Properties propertiesOf(const SceneObject& object) const;

private:
    std::vector<TypeSchema> m_types;
    std::vector<GestureSchema> m_gestures;
    PropertyTable<Description> m_descriptionTable;
};

} // namespace shoal
