#include "scene/formula_check.h"

#include "core/text.h"
#include "formula/builtins.h"
#include "scene/references.h"
#include "scene/world_settings.h"

namespace shoal {
namespace {

using formula::Reference;

FormulaMistake unknownName(const Reference& reference, formula::Scope scope, const Scene& scene,
                           const Schema& schema) {
    const std::string& name = reference.object;
    if (scene.find(name) || name == worldName) {
        return {reference.source, concat(inQuotes(name), " is not a parameter. Try position(",
                                         formula::quoted(name), ") or one of its metrics")};
    }
    std::vector<std::string> known;
    std::ranges::transform(parametersOf(scene, schema), std::back_inserter(known),
                           &SceneObject::name);
    for (const formula::Builtin& builtin : formula::builtins()) {
        if (!builtin.isFunction() && builtin.isIn(scope) && name.size() > 2) {
            known.emplace_back(builtin.name);
        }
    }
    return {reference.source, concat("unknown name ", inQuotes(name), didYouMean(name, known)),
            name};
}

/// Returns why the scene cannot give a value for a position, a velocity or a metric, or nothing.
std::string whyNotInScene(const Reference& reference, const Scene& scene, const Schema& schema) {
    const SceneObject* object = scene.find(reference.object);
    const bool isMetric = reference.kind == Reference::Kind::Metric;
    if (!object && !(isMetric && reference.object == worldName)) {
        return noSuchObject(scene, reference.object);
    }
    const TypeSchema* type = object ? schema.find(object->type) : nullptr;
    const std::vector<std::string> metrics =
        type ? type->metrics : std::vector<std::string>(worldMetrics.begin(), worldMetrics.end());
    if (!isMetric || std::ranges::count(metrics, reference.metric) > 0) {
        return {};
    }
    return concat(inQuotes(reference.object), " has no metric ", inQuotes(reference.metric),
                  metrics.empty() ? "" : "; it has " + alternatives(metrics));
}

void addReferences(const Value& value, const Property& property, std::vector<Reference>& all) {
    const Shape& shape = property.shape;
    if (shape.kind == PropertyKind::Formula && !value.text().empty()) {
        std::ranges::move(formula::parse(value.text(), shape.scope, {}).references,
                          std::back_inserter(all));
    } else if (shape.kind == PropertyKind::Record) {
        std::ranges::move(referencesIn(value, shape.fields), std::back_inserter(all));
    } else if (shape.kind == PropertyKind::List && holdsReferences(shape.fields)) {
        for (const Value& item : value.items()) {
            addReferences(item, shape.fields.front(), all);
        }
    }
}

} // namespace

std::optional<FormulaMistake> findMistake(const std::string& text, const Shape& shape,
                                          const Scene& scene, const Schema* schema) {
    if (text.empty()) {
        return std::nullopt;
    }
    try {
        // The names are checked before the type, because a misspelt name counts as a number.
        const std::vector<Reference> references =
            formula::parse(text, shape.scope, std::nullopt).references;
        for (const Reference& reference : schema ? references : std::span<const Reference>()) {
            if (reference.kind == Reference::Kind::Parameter) {
                const SceneObject* object = scene.find(reference.object);
                const TypeSchema* type = object ? schema->find(object->type) : nullptr;
                if (!type || type->valueKey.empty()) {
                    return unknownName(reference, shape.scope, scene, *schema);
                }
            } else if (std::string cause = whyNotInScene(reference, scene, *schema);
                       !cause.empty()) {
                return FormulaMistake{reference.source, std::move(cause)};
            }
        }
        formula::parse(text, shape.scope, shape.result);
    } catch (const formula::SyntaxError& error) {
        return FormulaMistake{error.range, error.what()};
    }
    return std::nullopt;
}

std::vector<const SceneObject*> parametersOf(const Scene& scene, const Schema& schema) {
    std::vector<const SceneObject*> parameters;
    for (const SceneObject& object : scene.objects) {
        if (const TypeSchema* type = schema.find(object.type); type && !type->valueKey.empty()) {
            parameters.push_back(&object);
        }
    }
    return parameters;
}

std::vector<Reference> referencesIn(const Value& keys, Properties properties) {
    std::vector<Reference> all;
    for (const auto& [key, value] : keys.members()) {
        if (const Property* property = findProperty(properties, key)) {
            addReferences(value, *property, all);
        }
    }
    return all;
}

} // namespace shoal
