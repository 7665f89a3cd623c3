#include "scene/references.h"

namespace shoal {
namespace {

using Name = std::optional<std::string>;

/// Returns the value with its references changed, or nothing if the value is to be removed.
std::optional<Value> withReferenceChanged(const Value& value, const Property& property,
                                          const std::string& from, const Name& to) {
    const Shape& shape = property.shape;
    if (shape.kind == PropertyKind::Reference && value.text() == from) {
        return to ? std::optional<Value>(*to) : std::nullopt;
    }
    if (shape.kind == PropertyKind::Formula && to && value.is(Value::Kind::Text)) {
        return Value(formula::withObjectRenamed(value.text(), from, *to)).atLine(value.line());
    }
    if (shape.kind == PropertyKind::Record) {
        return withReferencesChanged(value, shape.fields, from, to);
    }
    if (shape.kind != PropertyKind::List || value.items().empty() ||
        !holdsReferences(shape.fields)) {
        return value;
    }
    Value::Items items;
    for (const Value& item : value.items()) {
        if (std::optional<Value> kept =
                withReferenceChanged(item, shape.fields.front(), from, to)) {
            items.push_back(std::move(*kept));
        }
    }
    return Value::list(std::move(items));
}

/// Returns whether a nested object, or any of its descendants, has this name.
bool declares(const Value& object, const std::string& name) {
    return object["name"].text() == name ||
           std::ranges::any_of(object["children"].items(),
                               [&](const Value& child) { return declares(child, name); });
}

/// Returns whether the event gives this name to an object, by adding or renaming it.
bool assignsName(const Value& event, const std::string& name) {
    return event["do"].text() == "add"
               ? declares(event["value"], name)
               : event["key"].text() == "name" && event["value"].text() == name;
}

std::optional<Value> changedEvent(Value event, const Scene& scene, const Schema& schema,
                                  const std::string& from, const Name& to) {
    for (const std::string_view key : {"object", "parent"}) {
        if (event[key].text() == from) {
            if (!to) {
                return std::nullopt;
            }
            event = event.with(key, *to);
        }
    }
    const Value& value = event["value"];
    std::optional<Value> newValue = value;
    if (const TypeSchema* added = schema.find(value["type"].text())) {
        newValue = withReferencesChanged(value, added->properties, from, to);
    } else if (event["key"].text() == "parent") {
        newValue = withReferenceChanged(value, {.shape = {PropertyKind::Reference}}, from, to);
    } else if (const SceneObject* object = scene.find(event["object"].text());
               object || event["object"].text() == worldName) {
        const Property* property = findProperty(
            schema.propertiesOf(scene, object ? object->id : ObjectId::World), event["key"].text());
        newValue = property ? withReferenceChanged(value, *property, from, to) : value;
    }
    if (!newValue) {
        return std::nullopt;
    }
    return *newValue == value ? event : event.with("value", *newValue);
}

} // namespace

bool holdsReferences(Properties properties) {
    return std::ranges::any_of(properties, [](const Property& property) {
        return property.shape.kind == PropertyKind::Reference ||
               property.shape.kind == PropertyKind::Formula ||
               holdsReferences(property.shape.fields);
    });
}

bool mayReferToOthers(const Value& keys, Properties properties) {
    return std::ranges::any_of(keys.members(), [&](const Value::Member& member) {
        const Property* property = findProperty(properties, member.first);
        return property && holdsReferences({property, 1});
    });
}

Value withReferencesChanged(const Value& keys, Properties properties, const std::string& from,
                            const Name& to) {
    Value result = keys;
    for (const Property& property : properties) {
        const Value* value = holdsReferences({&property, 1}) ? keys.find(property.key) : nullptr;
        if (!value) {
            continue;
        }
        const std::optional<Value> kept = withReferenceChanged(*value, property, from, to);
        if (kept != *value) {
            result = kept ? result.with(property.key, *kept) : result.without(property.key);
        }
    }
    return result;
}

Value withEventsChanged(const Value& events, std::size_t first, const Scene& scene,
                        const Schema& schema, const std::string& from, const Name& to) {
    Value::Items result;
    bool nameReused = false;
    for (std::size_t i = 0; i < events.items().size(); ++i) {
        const Value& event = events.items()[i];
        nameReused = nameReused || (i >= first && assignsName(event, from));
        if (std::optional<Value> kept =
                i < first || nameReused ? event : changedEvent(event, scene, schema, from, to)) {
            result.push_back(std::move(*kept));
        }
    }
    return Value::list(std::move(result));
}

void changeReferences(Scene& scene, const Schema& schema, const std::string& from, const Name& to) {
    for (SceneObject& object : scene.objects) {
        object.keys = withReferencesChanged(object.keys, schema.propertiesOf(object), from, to);
        if (const Property* list = findEventList(schema.propertiesOf(object));
            list && !object.keys[list->key].items().empty()) {
            object.keys = object.keys.with(
                list->key, withEventsChanged(object.keys[list->key], 0, scene, schema, from, to));
        }
    }
    scene.world =
        withReferencesChanged(scene.world, schema.propertiesOf(scene, ObjectId::World), from, to);
    scene.events = withEventsChanged(scene.events, 0, scene, schema, from, to);

    Value::Items sliders;
    for (const Value& slider : scene.description["sliders"].items()) {
        if (const bool isOwn = slider["object"].text() == from; to || !isOwn) {
            sliders.push_back(isOwn ? slider.with("object", *to) : slider);
        }
    }
    if (sliders != scene.description["sliders"].items()) {
        scene.description = scene.description.with("sliders", Value::list(std::move(sliders)));
    }
}

} // namespace shoal
