#include "scene/migration.h"

#include "scene/event.h"

namespace shoal {
namespace {

/// Returns the keys that an object of that type needs, and does not have yet.
Value::Members missingKeys(const std::string& typeName, const Value& keys, const Schema& schema) {
    const TypeSchema* type = schema.find(typeName);
    Value::Members missing =
        type && type->keysForVersion1 ? type->keysForVersion1(keys) : Value::Members();
    std::erase_if(missing, [&](const Value::Member& key) { return keys[key.first] == key.second; });
    return missing;
}

Value withMissingKeys(const std::string& typeName, Value keys, const Schema& schema) {
    for (const auto& [key, value] : missingKeys(typeName, keys, schema)) {
        keys = keys.with(key, value);
    }
    return keys;
}

/// Upgrades an object in the nested form that it has in an event.
Value migratedObject(const Value& object, const Schema& schema) {
    const TypeSchema* type = schema.find(object["type"].text());
    Value::Items children =
        type && type->holdsChildren ? object["children"].items() : Value::Items();
    for (Value& child : children) {
        child = migratedObject(child, schema);
    }
    return withMissingKeys(
        object["type"].text(),
        children.empty() ? object : object.with("children", Value::list(children)), schema);
}

/// Applies an event to the scene, and returns the events that must follow it.
std::vector<Event> applyAndComplete(const Value& record, Scene& scene, const Schema& schema) {
    Problems ignored;
    const Event event = readEvent(record, schema, ignored);
    if (event.isGesture() || event.kind == Event::Kind::Paint) {
        return {};
    }
    std::vector<Event> added;
    if (const SceneObject* object = scene.find(applyEvent(scene, schema, event))) {
        for (const auto& [key, value] : missingKeys(object->type, object->keys, schema)) {
            added.push_back({.object = object->name, .key = key, .value = value});
        }
    }
    for (const Event& each : added) {
        applyEvent(scene, schema, each);
    }
    return added;
}

} // namespace

void migrateFromVersion1(Scene& scene, const Schema& schema) {
    for (SceneObject& object : scene.objects) {
        object.keys = withMissingKeys(object.type, object.keys, schema);
    }
    Scene running = scene;
    Value::Items records;
    for (const Value& written : scene.events.items()) {
        const bool addsObject = written["do"].text() == "add" && written.find("value");
        records.push_back(
            addsObject ? written.with("value", migratedObject(written["value"], schema)) : written);
        try {
            for (const Event& added : applyAndComplete(records.back(), running, schema)) {
                records.push_back(writeEvent(added, frameOf(written)));
            }
        } catch (const Error&) {
            continue; // The event is wrong. It stays as it is, and `checkScene` reports it.
        }
    }
    scene.events = Value::list(std::move(records));
}

} // namespace shoal
