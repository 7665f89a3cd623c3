#include "scene/assignment.h"

#include "core/text.h"
#include "scene/json.h"
#include "scene/validation.h"

namespace shoal {
namespace {

struct Assignment {
    std::string object;
    std::string key;
    std::string value;
    Properties properties;

    bool hasKnownKey() const {
        return key == "name" || findProperty(properties, key.substr(0, key.find_first_of(".[")));
    }
};

/// Splits an assignment into its parts. Names may contain dots and equals signs, so the scene's
/// names are needed to tell where the name ends.
Assignment split(const Scene& scene, const Schema& schema, const std::string& assignment) {
    std::optional<Assignment> best;
    const auto consider = [&](const std::string& name, Properties properties) {
        const std::size_t equals = assignment.find('=', name.size());
        if (!assignment.starts_with(name + ".") || equals == std::string::npos) {
            return;
        }
        Assignment parsed{name, assignment.substr(name.size() + 1, equals - name.size() - 1),
                          assignment.substr(equals + 1), properties};
        if (!best || std::pair(parsed.hasKnownKey(), name.size()) >
                         std::pair(best->hasKnownKey(), best->object.size())) {
            best = std::move(parsed);
        }
    };
    consider(std::string(worldName), schema.propertiesOf(scene, ObjectId::World));
    for (const SceneObject& object : scene.objects) {
        consider(object.name, schema.propertiesOf(object));
    }
    if (best) {
        return *best;
    }
    const std::size_t dot = assignment.find('.');
    const std::size_t equals = assignment.find('=');
    throw Error({.cause = dot < equals && equals != std::string::npos
                              ? noSuchObject(scene, assignment.substr(0, dot))
                              : "must be NAME.KEY=VALUE"});
}

} // namespace

Value typedValue(const std::string& text, const Property* property) {
    const Value value = parseJsonWord(text).value_or(text);
    const bool wantsText = property && (property->shape.kind == PropertyKind::Text ||
                                        property->shape.kind == PropertyKind::File ||
                                        property->shape.kind == PropertyKind::Formula ||
                                        property->shape.kind == PropertyKind::Reference);
    return wantsText && value.is(Value::Kind::Number) ? text : value;
}

void applyAssignment(Scene& scene, const Schema& schema, const std::string& assignment) {
    const Assignment parsed = split(scene, schema, assignment);
    const KeyPath path = KeyPath::parse(parsed.key);
    const Property name{.shape = {PropertyKind::Text}};
    const bool renames = parsed.key == "name" && parsed.object != worldName;
    const Property* property = renames ? &name : findProperty(parsed.properties, path);
    if (!property) {
        throw Error({.cause = concat(inQuotes(parsed.object), " has no key ", inQuotes(parsed.key),
                                     didYouMean(parsed.key, keysOf(parsed.properties)))});
    }
    const ObjectId id = applyEvent(
        scene, schema,
        {Event::Kind::Set, parsed.object, parsed.key, typedValue(parsed.value, property)});
    throwIfErrors(checkKey(scene, schema, id, path.key()));
}

std::size_t equalsOfAssignment(const Scene& scene, const Schema& schema,
                               const std::string& assignment) {
    return assignment.size() - split(scene, schema, assignment).value.size() - 1;
}

} // namespace shoal
