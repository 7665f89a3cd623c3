#include "scene/scene_text.h"

#include "core/text.h"
#include "scene/description.h"
#include "scene/event.h"
#include "scene/json.h"
#include "scene/migration.h"
#include "scene/object_text.h"
#include "scene/world_settings.h"

#include <array>

namespace shoal {
namespace {

constexpr const char* formatName = "shoal-scene";
using Kind = Value::Kind;

void requireOurFormat(const Value& file) {
    const auto makeError = [&](std::string_view key, const std::string& cause) {
        return Error({.line = file.find(key) ? file[key].line() : file.line(), .cause = cause});
    };
    if (file["format"] != Value(formatName)) {
        throw makeError("format", concat("this is not a Shoal scene: it lacks \"format\": \"",
                                         formatName, "\""));
    }
    const Value& version = file["version"];
    if (version.number() > sceneFormatVersion) {
        throw makeError("version", concat("this scene is of format version ", summary(version),
                                          ", from a newer Shoal; this one reads up to version ",
                                          sceneFormatVersion));
    }
    if (version != Value(1) && version != Value(sceneFormatVersion)) {
        throw makeError("version",
                        concat("\"version\" must be 1 or ", sceneFormatVersion, ", found ",
                               file.find("version") ? summary(version) : "none"));
    }
}

Value part(const Value& file, std::string_view key, const Value& empty) {
    const Value* value = file.find(key);
    if (value && value->kind() != empty.kind()) {
        throw Error(
            {.line = value->line(),
             .place = concat("key ", inQuotes(key)),
             .cause = concat("must be ", empty.is(Kind::List) ? "a list in [ ]" : "a record in { }",
                             ", found ", summary(*value))});
    }
    return value ? *value : empty;
}

} // namespace

Scene readScene(std::string text, const Schema& schema, Problems& problems) {
    if (trimmed(text).empty()) {
        throw Error({.cause = "the file is empty"});
    }
    const Value file = readJson(std::move(text), problems);
    requireOurFormat(file);
    Scene scene;
    scene.world = part(file, "world", scene.world);
    scene.objects = readObjects(part(file, "objects", Value::list()), scene, schema, problems);
    scene.events = inFrameOrder(part(file, "events", scene.events).items());
    scene.description = file;
    for (const std::string_view key : {"format", "version", "world", "objects", "events"}) {
        scene.description = scene.description.without(key);
    }
    if (file["version"] == Value(1)) {
        migrateFromVersion1(scene, schema);
    }
    return scene;
}

std::string writeScene(const Scene& scene, const Schema& schema) {
    Value::Members file{{"format", formatName}, {"version", sceneFormatVersion}};
    const Value description =
        inTableOrder(scene.description, schema.descriptionTable().properties());
    file.insert(file.end(), description.members().begin(), description.members().end());
    file.emplace_back("world", inTableOrder(scene.world, worldTable().properties()));
    file.emplace_back("objects", writeObjects(scene.objects, schema));
    if (!scene.events.items().empty()) {
        file.emplace_back("events", scene.events);
    }
    return writeJson(Value::record(std::move(file)));
}

bool isFromNewerShoal(std::string text) {
    try {
        Problems ignored;
        const Value file = readJson(std::move(text), ignored);
        return file["format"].text() == formatName && file["version"].number() > sceneFormatVersion;
    } catch (const Error&) {
        return false;
    }
}

} // namespace shoal
