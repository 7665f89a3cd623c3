#include "scene/schema.h"

#include "scene/gestures.h"
#include "scene/motion.h"
#include "scene/world_settings.h"

namespace shoal {

std::vector<std::string> TypeSchema::gestureVerbs() const {
    std::vector<std::string> verbs;
    std::ranges::transform(gestures, std::back_inserter(verbs), &GestureSchema::verb);
    return verbs;
}

Schema::Schema(std::span<const ToolName> tools) : m_descriptionTable(makeDescriptionTable(tools)) {}

void Schema::add(TypeSchema type) {
    if (type.canMove) {
        type.properties.push_back(motionProperty());
        type.gestures.push_back(steerGesture());
        if (std::ranges::count(type.gestures, releaseGesture().verb, &GestureSchema::verb) == 0) {
            type.gestures.push_back(releaseGesture());
        }
    }
    for (const GestureSchema& gesture : type.gestures) {
        if (!findGesture(gesture.verb)) {
            m_gestures.push_back(gesture);
        }
    }
    const std::vector<Property>& common = type.common.properties();
    type.properties.insert(type.properties.begin(), common.begin(), common.end());
    m_types.push_back(std::move(type));
}

const TypeSchema* Schema::find(std::string_view name) const {
    const auto type = std::ranges::find(m_types, name, &TypeSchema::name);
    return type == m_types.end() ? nullptr : &*type;
}

const GestureSchema* Schema::findGesture(std::string_view verb) const {
    const auto gesture = std::ranges::find(m_gestures, verb, &GestureSchema::verb);
    return gesture == m_gestures.end() ? nullptr : &*gesture;
}

Properties Schema::propertiesOf(const Scene& scene, ObjectId id) const {
    if (id == ObjectId::World) {
        return worldTable().properties();
    }
    if (id == ObjectId::Description) {
        return descriptionTable().properties();
    }
    const SceneObject* object = scene.find(id);
    return object ? propertiesOf(*object) : Properties();
}

Properties Schema::propertiesOf(const SceneObject& object) const {
    const TypeSchema* type = find(object.type);
    return type ? type->properties : Properties();
}

} // namespace shoal
