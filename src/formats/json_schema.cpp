#include "formats/json_schema.h"

#include "scene/description.h"
#include "scene/event.h"
#include "scene/scene_text.h"
#include "scene/world_settings.h"

namespace shoal {

namespace {

Value typed(const char* type, Value::Members more = {}) {
    more.insert(more.begin(), {"type", type});
    return Value::record(std::move(more));
}

Value constant(const Value& value) {
    return Value::record({{"const", value}});
}

Value anyOf(Value::Items forms) {
    return Value::record({{"anyOf", Value::list(std::move(forms))}});
}

Value listOfObjects() {
    return typed("array", {{"items", Value::record({{"$ref", "#/$defs/object"}})}});
}

Value numberIn(const Range& range, const char* type) {
    return typed(type, {{range.excludesMin ? "exclusiveMinimum" : "minimum", range.min},
                        {"maximum", range.max}});
}

Value rowOf(const Value& item, int least, int most) {
    return typed("array", {{"items", item}, {"minItems", least}, {"maxItems", most}});
}

Value recordOf(Properties properties, Value::Members others = {},
               const std::vector<std::string>& required = {});

Value formOf(const Property& property) {
    const Shape& shape = property.shape;
    const auto list = [&] { return typed("array", {{"items", formOf(shape.fields.front())}}); };
    switch (shape.kind) {
    case PropertyKind::Flag:
        return typed("boolean");
    case PropertyKind::Whole:
        return numberIn(property.range, "integer");
    case PropertyKind::Number:
        return numberIn(property.range, "number");
    case PropertyKind::Vector:
        return rowOf(numberIn(property.range, "number"), 2, 3);
    case PropertyKind::WholePair:
        return rowOf(numberIn(property.range, "integer"), 2, 2);
    case PropertyKind::Color:
        return anyOf({typed("string", {{"pattern", "^#([0-9a-fA-F]{3}){1,2}$"}}),
                      rowOf(numberIn({0, 1}, "number"), 3, 3)});
    case PropertyKind::Choice: {
        Value::Items values;
        std::ranges::transform(shape.choices, std::back_inserter(values), &Choice::value);
        const Value word = Value::record({{"enum", Value::list(std::move(values))}});
        return shape.fields.empty() ? word : anyOf({word, list()});
    }
    case PropertyKind::Record:
        return recordOf(shape.fields);
    case PropertyKind::List:
        return list();
    case PropertyKind::CharacterGrid:
        return rowOf(typed("string", {{"pattern", "^[" + shape.alphabet + "]+$"}}), 1,
                     limits::gridSide);
    case PropertyKind::Amount:
        return anyOf({typed("number"), rowOf(typed("number"), 2, 3)});
    case PropertyKind::Event:
        return typed("object", {{"required", Value::list({"do"})}});
    case PropertyKind::Formula:
    case PropertyKind::Text:
    case PropertyKind::Paragraphs:
    case PropertyKind::File:
    case PropertyKind::Reference:
        break;
    }
    return typed("string");
}

Value recordOf(Properties properties, Value::Members others,
               const std::vector<std::string>& required) {
    for (const Property& property : properties) {
        const Value form =
            property.shape.nullable ? anyOf({formOf(property), typed("null")}) : formOf(property);
        const std::string unit = property.unit.empty() ? "" : " (" + property.unit + ")";
        others.emplace_back(property.key, form.with("title", property.label + unit)
                                              .with("description", property.help)
                                              .with("default", property.fallback));
    }
    const Value record = typed("object", {{"properties", Value::record(std::move(others))},
                                          {"additionalProperties", false}});
    return required.empty()
               ? record
               : record.with("required", Value::list({required.begin(), required.end()}));
}

/// Returns the schema of a tagged union: a record whose key `tag` selects one of `forms`.
Value oneByTag(const std::string& tag, const Value::Members& forms) {
    Value::Items names;
    Value::Items cases;
    for (const auto& [name, form] : forms) {
        names.emplace_back(name);
        const Value matches = Value::record({{"properties", Value::record({{tag, constant(name)}})},
                                             {"required", Value::list({tag})}});
        cases.push_back(Value::record({{"if", matches}, {"then", form}}));
    }
    const Value choice = Value::record({{"enum", Value::list(std::move(names))}});
    return typed("object", {{"required", Value::list({tag})},
                            {"properties", Value::record({{tag, choice}})},
                            {"allOf", Value::list(std::move(cases))}});
}

Value objectForm(const Schema& schema) {
    Value::Members forms;
    for (const TypeSchema& type : schema.types()) {
        Value::Members others{{"type", constant(type.name)}, {"name", typed("string")}};
        if (type.holdsChildren) {
            others.emplace_back("children", listOfObjects());
        }
        forms.emplace_back(type.name,
                           recordOf(type.properties, others).with("description", type.help));
    }
    return oneByTag("type", forms);
}

Value eventForm(const Schema& schema) {
    Value::Members forms;
    for (const EventSpelling& spelling : eventSpellings(schema)) {
        const std::string verb(spelling.verb);
        const bool adds = spelling.kind == Event::Kind::Add;
        Value::Members others{{"frame", numberIn({0, double(limits::wholeNumber)}, "integer")},
                              {"do", constant(verb)}};
        std::vector<std::string> required{"frame"};
        const auto require = [&](std::string_view key, const Value& form) {
            others.emplace_back(key, form);
            required.emplace_back(key);
        };
        adds ? void(others.emplace_back(spelling.objectKey, typed("string")))
             : require(spelling.objectKey, typed("string"));
        if (spelling.hasKey) {
            require("key", typed("string"));
        }
        if (!spelling.valueKey.empty()) {
            require(spelling.valueKey, adds ? listOfObjects()["items"] : Value(true));
        }
        Properties own;
        if (const GestureSchema* gesture = schema.findGesture(verb)) {
            own = gesture->parameters;
            std::ranges::copy(gesture->required, std::back_inserter(required));
        }
        forms.emplace_back(verb, recordOf(own, others, required));
    }
    return oneByTag("do", forms);
}

} // namespace

Value jsonSchemaOf(const Schema& schema) {
    Value::Members all =
        recordOf(schema.descriptionTable().properties(),
                 {{"format", constant("shoal-scene")},
                  {"version", Value::record({{"enum", Value::list({1, sceneFormatVersion})}})},
                  {"world", recordOf(worldTable().properties())},
                  {"objects", listOfObjects()},
                  {"events", typed("array", {{"items", eventForm(schema)}})}},
                 {"format", "version"})
            .members();
    all.insert(all.begin(), {{"$schema", "https://json-schema.org/draft/2020-12/schema"},
                             {"title", "A Shoal scene"}});
    all.emplace_back("$defs", Value::record({{"object", objectForm(schema)}}));
    return Value::record(std::move(all));
}

} // namespace shoal
