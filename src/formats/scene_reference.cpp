#include "formats/scene_reference.h"

#include "core/text.h"
#include "scene/description.h"
#include "scene/json.h"
#include "scene/motion.h"
#include "sim/world.h"

namespace shoal {

namespace {

constexpr std::string_view keysHeading =
    "| key | value | default | meaning |\n| --- | --- | --- | --- |\n";

std::string codeOf(const Value& value) {
    return concat("`", value.text().empty() ? writeCompactJson(value) : value.text(), "`");
}

std::string eitherOf(const std::vector<Value>& values) {
    std::vector<std::string> words;
    std::ranges::transform(values, std::back_inserter(words), codeOf);
    return alternatives(words);
}

/// Describes a range, leaving out the general limit that applies to every number.
std::string boundsOf(const Range& range) {
    const std::string least =
        range.min > -limits::magnitude ? concat(range.excludesMin ? " > " : " ≥ ", range.min) : "";
    return range.max >= limits::magnitude ? least
           : range.excludesMin            ? concat(least, ", ≤ ", range.max)
                                          : concat(", ", range.min, " to ", range.max);
}

std::string valueOf(const Property& property) {
    const Shape& shape = property.shape;
    const std::string unit = property.unit.empty() ? "" : " in " + property.unit;
    switch (shape.kind) {
    case PropertyKind::Flag:
        return "true or false";
    case PropertyKind::Whole:
        return "whole number" + unit + boundsOf(property.range);
    case PropertyKind::Number:
        return "number" + unit + boundsOf(property.range);
    case PropertyKind::Vector:
        return "vector" + unit + boundsOf(property.range);
    case PropertyKind::WholePair:
        return "two whole numbers" + boundsOf(property.range);
    case PropertyKind::Color:
        return "colour";
    case PropertyKind::Choice: {
        std::vector<Value> values;
        std::ranges::transform(shape.choices, std::back_inserter(values), &Choice::value);
        return eitherOf(values) + (shape.fields.empty() ? "" : ", or a list");
    }
    case PropertyKind::Record:
        return "record";
    case PropertyKind::List:
        return "list, each: " + valueOf(shape.fields.front());
    case PropertyKind::CharacterGrid:
        return "rows of `" + shape.alphabet + "`";
    case PropertyKind::Reference:
        return "name of " + (shape.referenceTypes.empty()
                                 ? "an object"
                                 : "a " + alternatives(shape.referenceTypes));
    case PropertyKind::File:
        return "file name";
    case PropertyKind::Formula:
        return "[formula](formulas.md)";
    case PropertyKind::Amount:
        return "number or vector";
    case PropertyKind::Event:
        return "an [event](scene-format.md#events) without a `frame`";
    case PropertyKind::Text:
    case PropertyKind::Paragraphs:
        break;
    }
    return "text";
}

/// Returns a table row for each property and for its nested keys. `defaults` is the default of the
/// enclosing record, which overrides the properties' own defaults.
std::string rowsOfKeys(Properties properties, const std::string& prefix = {},
                       const Value& defaults = {}) {
    std::string rows;
    for (const Property& property : properties) {
        const Shape& shape = property.shape;
        const Value& fallback =
            defaults.find(property.key) ? defaults[property.key] : property.fallback;
        const bool isLong =
            shape.kind == PropertyKind::CharacterGrid || fallback.is(Value::Kind::Record);
        const std::string key = prefix + property.key;
        rows += concat("| `", key, "` | ", valueOf(property), shape.nullable ? ", or null" : "",
                       " | ", isLong ? "" : codeOf(fallback), " | ", property.help,
                       property.when.key.empty() ? ""
                                                 : concat(" Only if `", property.when.key, "` is ",
                                                          eitherOf(property.when.values), "."),
                       property.restarts ? " ↺" : "", " |\n");
        if (shape.kind == PropertyKind::Record) {
            rows += rowsOfKeys(shape.fields, key + ".", fallback);
        } else if (shape.kind == PropertyKind::List) {
            rows += rowsOfKeys(shape.fields.front().shape.fields, key + "[].");
        }
    }
    return rows;
}

std::string sentenceOf(std::string_view heading, const std::vector<std::string>& words) {
    std::string list;
    for (const std::string& word : words) {
        list += concat(list.empty() ? "" : ", ", "`", word, "`");
    }
    return list.empty() ? "" : concat("\n", heading, ": ", list, ".\n");
}

} // namespace

std::string sceneReferenceOf(const Catalog& catalog) {
    const std::span<const TypeSchema> types = catalog.schema().types();
    std::string page = concat(
        "# Scene reference\n\n"
        "Every key of a [scene file](scene-format.md). `shoal-cli reference` writes this page, and "
        "with\n"
        "`--schema` [a JSON Schema](shoal.schema.json). ↺ marks a key whose change starts the "
        "object\n"
        "again or, for the world, the run.\n\n## The top of a file\n\n",
        keysHeading, rowsOfKeys(catalog.schema().descriptionTable().properties()),
        "\n## `world`\n\n", keysHeading, rowsOfKeys(worldTable().properties()),
        sentenceOf("Metrics", {worldMetrics.begin(), worldMetrics.end()}),
        "\n## Every object\n\nBeside its `type` and its `name`. The default colour and the marks "
        "are those of a `",
        types.front().name, "`; each type has its own.\n\n", keysHeading,
        rowsOfKeys(types.front().common.properties()), "\n## `motion`\n\n", keysHeading,
        rowsOfKeys(std::array{motionProperty()}));
    for (const TypeSchema& type : types) {
        const Properties all = Properties(type.properties).subspan(type.common.properties().size());
        const Properties own = all.first(all.size() - (type.canMove ? 1 : 0));
        page += concat("\n## `", type.name, "`\n\n", type.help,
                       type.holdsChildren ? " It lists them as its `children`.\n" : "\n",
                       type.canMove ? "It may have a [`motion`](#motion).\n" : "",
                       own.empty() ? "" : concat("\n", keysHeading, rowsOfKeys(own)),
                       sentenceOf("Metrics", catalog.runtimeOf(type.name)->allMetrics()),
                       sentenceOf("Gestures", type.gestureVerbs()));
    }
    return page;
}

} // namespace shoal
