#include "formats/moving_ai_scenario.h"

#include "core/error.h"
#include "core/limits.h"
#include "core/text.h"

#include <array>
#include <cmath>

namespace shoal {
namespace {

/// These are the last fields of a query. The bucket and the map's name, which may hold spaces, come
/// before them.
constexpr std::array<std::string_view, 7> fields{"map width", "map height", "start x", "start y",
                                                 "goal x",    "goal y",     "length"};

Query readQuery(std::span<const std::string_view> words, int line) {
    if (words.size() < fields.size() + 2) {
        throw Error(
            {.line = line,
             .cause = concat("a query has 9 fields (bucket, map, width, height, start x and "
                             "y, goal x and y, length), found ",
                             words.size())});
    }
    std::array<double, fields.size()> numbers{};
    for (std::size_t i = 0; i < fields.size(); ++i) {
        const std::string_view word = words.last(fields.size())[i];
        const bool whole = i + 1 < fields.size();
        numbers[i] = parseNumber(word).value_or(-1);
        if (numbers[i] < 0 ||
            (whole && (numbers[i] > limits::magnitude || numbers[i] != std::floor(numbers[i])))) {
            throw Error({.line = line,
                         .cause = concat("the ", fields[i], " must be a ", whole ? "whole " : "",
                                         "number from 0, found ", inQuotes(word))});
        }
    }
    const auto cell = [&](std::size_t i) { return Cell{int(numbers[i]), int(numbers[i + 1])}; };
    const std::string_view last = words[words.size() - fields.size() - 1];
    return {line,    cell(0),    cell(2),
            cell(4), numbers[6], std::string(words[1].data(), last.data() + last.size())};
}

} // namespace

bool Query::matches(std::optional<double> length) const {
    constexpr double tolerance = 0.006;
    if (published == 0 && start != goal) {
        return !length;
    }
    return length && std::abs(*length - published) <= tolerance;
}

std::vector<Query> readMovingAiScenario(std::string_view text) {
    if (trimmed(text).empty()) {
        throw Error({.cause = "the file is empty"});
    }
    std::vector<Query> queries;
    int line = 0;
    for (const std::string_view content : splitLines(text)) {
        ++line;
        const std::vector<std::string_view> words = splitWords(content);
        if (!words.empty() && !(queries.empty() && lowerCase(words[0]) == "version")) {
            queries.push_back(readQuery(words, line));
        }
    }
    return queries;
}

} // namespace shoal
