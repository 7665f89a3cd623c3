#include "scene/file_names.h"

#include <filesystem>

namespace shoal {
namespace {

namespace fs = std::filesystem;

/// Returns the absolute folder with symbolic links resolved, because ".." is relative to a link's
/// target.
fs::path resolved(const fs::path& folder) {
    std::error_code failure;
    const fs::path real = fs::weakly_canonical(fs::absolute(folder / ".", failure), failure);
    return failure ? folder : real.has_filename() ? real : real.parent_path();
}

Value withEventFilesRenamed(const Value& list, const Schema& schema, const Renaming& rename);

Value withFilesRenamed(Value keys, Properties properties, const Schema& schema,
                       const Renaming& rename) {
    for (const Property& property : properties) {
        if (property.shape.kind == PropertyKind::File && keys.find(property.key)) {
            keys = keys.with(property.key, rename(keys[property.key]));
        }
    }
    const Property* list = findEventList(properties);
    return list && !keys[list->key].items().empty()
               ? keys.with(list->key, withEventFilesRenamed(keys[list->key], schema, rename))
               : keys;
}

/// This overload takes an object in its nested file form, and recurses into its children.
Value withFilesRenamed(const Value& object, const Schema& schema, const Renaming& rename) {
    const TypeSchema* type = schema.find(object["type"].text());
    Value::Items children = object["children"].items();
    for (Value& child : children) {
        child = withFilesRenamed(child, schema, rename);
    }
    const Value whole = children.empty() ? object : object.with("children", Value::list(children));
    return type ? withFilesRenamed(whole, type->properties, schema, rename) : whole;
}

bool isFileKey(const std::string& key, const Schema& schema) {
    return std::ranges::any_of(schema.types(), [&](const TypeSchema& type) {
        const Property* property = findProperty(type.properties, key);
        return property && property->shape.kind == PropertyKind::File;
    });
}

Value withEventFilesRenamed(const Value& list, const Schema& schema, const Renaming& rename) {
    Value::Items events = list.items();
    for (Value& event : events) {
        if (const Value* value = event.find("value")) {
            event = event.with("value", isFileKey(event["key"].text(), schema)
                                            ? rename(*value)
                                            : withFilesRenamed(*value, schema, rename));
        }
    }
    return Value::list(std::move(events));
}

} // namespace

std::string folderOf(const std::string& path) {
    const fs::path folder = fs::path(path).parent_path();
    return resolved(folder.empty() ? "." : folder).string();
}

std::string pathOf(const std::string& name, const std::string& folder) {
    std::string slashed = name;
    std::ranges::replace(slashed, '\\', '/');
    std::error_code failure;
    const fs::path literal = fs::path(folder) / name;
    return (fs::exists(literal, failure) ? literal : fs::path(folder) / slashed).string();
}

std::string nameOf(const std::string& path, const std::string& folder) {
    const fs::path file = fs::path(folderOf(path)) / fs::path(path).filename();
    const fs::path inFolder = fs::path(folder).relative_path();
    const bool related = !inFolder.empty() && *inFolder.begin() == *file.relative_path().begin();
    return (related ? file.lexically_relative(folder) : file).generic_string();
}

void renameFiles(Scene& scene, const Schema& schema, const Renaming& rename) {
    for (SceneObject& object : scene.objects) {
        object.keys = withFilesRenamed(object.keys, schema.propertiesOf(object), schema, rename);
    }
    scene.events = withEventFilesRenamed(scene.events, schema, rename);
}

std::vector<std::string> filesOf(const Scene& scene, const Schema& schema) {
    std::vector<std::string> paths;
    Scene copy = scene;
    renameFiles(copy, schema, [&](const Value& name) {
        paths.push_back(pathOf(name.text(), scene.folder));
        return name;
    });
    return paths;
}

Scene movedTo(const std::string& folder, Scene scene, const Schema& schema) {
    const std::string old = std::exchange(scene.folder, folder);
    if (old == folder) {
        return scene;
    }
    const Renaming rename = [&](const Value& value) {
        const std::string& name = value.text();
        // An absolute name in a saved scene is kept, because its author chose it.
        const bool stays = name.empty() || name.starts_with(examplePrefix) ||
                           (fs::path(name).is_absolute() && !old.empty());
        return stays ? value : Value(nameOf(pathOf(name, old), folder));
    };
    renameFiles(scene, schema, rename);
    return scene;
}

} // namespace shoal
