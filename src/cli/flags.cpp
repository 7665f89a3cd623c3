#include "cli/console.h"
#include "core/text.h"
#include "objects/builtin_types.h"
#include "objects/maze/maze_settings.h"
#include "scene/assignment.h"
#include "scene/property_check.h"

namespace shoal::cli {

std::string flagOf(std::string key) {
    std::ranges::replace(key, '_', '-');
    return "--" + key;
}

Value withSearchFlags(Value keys, const SearchFlags& flags, const Scene& scene) {
    if (flags.contains("formula")) {
        keys = keys.with("heuristic", "formula");
    }
    for (const auto& [key, text] : flags) {
        const Property& property = *findProperty(mazeTable().properties(), key);
        const Value value = typedValue(text, &property);
        PropertyCheck check(scene, "", &builtinTypes().schema());
        check.value(value, property, key);
        if (hasErrors(check.problems())) {
            throw Error({.place = flagOf(key), .cause = check.problems().front().cause});
        }
        keys = keys.with(key, value);
    }
    if (keys["heuristic"] == Value("formula") && flags.contains("heuristic") &&
        !keys.find("formula")) {
        throw Error({.place = "--heuristic", .cause = "formula needs a --formula"});
    }
    if (keys["heuristic"] != Value("formula") && flags.contains("formula")) {
        throw Error({.place = "--formula", .cause = "cannot go with another --heuristic"});
    }
    return keys;
}

std::pair<int, int> parseSize(const std::string& text, int longestSide) {
    const std::size_t cross = std::min(text.find_first_of("xX"), text.size());
    const auto width = parseWholeNumber(text.substr(0, cross)).value_or(0);
    const auto height = parseWholeNumber(text.substr(std::min(cross + 1, text.size()))).value_or(0);
    if (std::min(width, height) < 1 || std::max(width, height) > longestSide) {
        throw Error({.place = "--size",
                     .cause = concat("must be WIDTHxHEIGHT, each from 1 to ", longestSide,
                                     ", found ", inQuotes(text))});
    }
    return {int(width), int(height)};
}

} // namespace shoal::cli
