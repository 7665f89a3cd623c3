#include "formats/search_traces.h"

#include "core/input_file.h"
#include "core/limits.h"
#include "core/text.h"
#include "core/vectors.h"
#include "formats/csv.h"
#include "formats/output_file.h"
#include "scene/json.h"

#include <yaml-cpp/yaml.h>

#include <map>

namespace shoal {
namespace {

/// The YAML parser needs about a hundred times a text's size in memory.
constexpr std::size_t maxYamlTraceBytes = std::size_t{4} << 20;

constexpr std::string_view posthocHeading = R"({
"version": "1.4.0",
"views": {"main": [{"$": "rect", "x": "${{ $.x }}", "y": "${{ $.y }}", "width": 1, "height": 1,
  "fill": "${{ color[$.type] }}"}]},
"pivot": {"x": "${{ $.x + 0.5 }}", "y": "${{ $.y + 0.5 }}", "scale": 1},
"events": [
)";

int coordinateOf(std::string_view text, std::string_view name, int line) {
    const std::optional<double> number = parseNumber(trimmed(text));
    if (!number || *number != std::floor(*number) || std::abs(*number) > limits::magnitude) {
        throw Error({.line = line,
                     .cause = concat(name, " must be a whole number, found ", inQuotes(text))});
    }
    return int(*number);
}

std::vector<Cell> expansionsInTable(std::string_view text) {
    std::vector<Cell> cells;
    std::optional<std::array<std::size_t, 2>> columns;
    char separator = ',';
    for (int line = 0; const std::string_view row : splitLines(text)) {
        ++line;
        if (row.find_first_not_of(",;\t ") == std::string_view::npos) {
            continue;
        }
        separator = columns ? separator : row[std::min(row.find_first_of(",;\t"), row.size() - 1)];
        std::vector<std::string> entries;
        forEachCsvField(row, separator, [&](std::string_view field) {
            entries.push_back(lowerCase(trimmed(field)));
        });
        if (columns) {
            entries.resize(std::max({entries.size(), (*columns)[0] + 1, (*columns)[1] + 1}));
            cells.push_back({coordinateOf(entries[(*columns)[0]], "x", line),
                             coordinateOf(entries[(*columns)[1]], "y", line)});
            continue;
        }
        const auto find = [&](std::initializer_list<std::string_view> names) {
            for (const std::string_view name : names) {
                if (const auto found = std::ranges::find(entries, name); found != entries.end()) {
                    return std::size_t(found - entries.begin());
                }
            }
            return entries.size();
        };
        if (const std::array named{find({"x", "column", "col"}), find({"y", "row"})};
            std::ranges::max(named) < entries.size()) {
            columns = named;
        }
    }
    if (!columns) {
        throw Error({.cause = "no line names the columns x and y, without which they could stand "
                              "in either order"});
    }
    return cells;
}

/// The members of a Posthoc event that matter here, as text. One that is missing is empty.
struct TraceEvent {
    std::string type;
    std::string id;
    std::string x;
    std::string y;
    int line = 0;
};

std::vector<TraceEvent> eventsInJson(std::string text) {
    Problems warnings;
    const Value trace = readJson(std::move(text), warnings);
    std::vector<TraceEvent> events;
    for (const Value& event : trace[trace.find("eventList") ? "eventList" : "events"].items()) {
        const auto member = [&](const char* key) {
            // Traces before version 1.4 keep the position in a record of its own.
            const Value& value = event.find(key) ? event[key] : event["variables"][key];
            return value.is(Value::Kind::Number) ? value.digits() : value.text();
        };
        events.push_back({member("type"), member("id"), member("x"), member("y"), event.line()});
    }
    return events;
}

std::vector<TraceEvent> eventsInYaml(const std::string& text) {
    if (text.size() > maxYamlTraceBytes) {
        throw Error({.cause = concat("a trace in YAML may be at most ", maxYamlTraceBytes >> 20,
                                     " MiB; write a longer one as JSON or CSV")});
    }
    try {
        const YAML::Node trace = YAML::Load(text);
        std::vector<TraceEvent> events;
        for (const auto& event : trace["events"]) {
            const auto member = [&](const char* key) { return event[key].as<std::string>(""); };
            events.push_back(
                {member("type"), member("id"), member("x"), member("y"), event.Mark().line + 1});
        }
        return events;
    } catch (const YAML::Exception& error) {
        throw Error(
            {.line = error.mark.line + 1, .cause = "it is not a trace in YAML: " + error.msg});
    }
}

/// An event without a position has that of the last event with the same id.
std::vector<Cell> expansionsAmong(const std::vector<TraceEvent>& events) {
    std::vector<Cell> cells;
    std::map<std::string_view, const TraceEvent*> placed;
    for (const TraceEvent& event : events) {
        if (!event.x.empty() || event.id.empty() || !placed.contains(event.id)) {
            placed[event.id] = &event;
        }
        if (event.type == "expanding" || event.type == "expand") {
            const TraceEvent& place = *placed[event.id];
            cells.push_back(
                {coordinateOf(place.x, "x", event.line), coordinateOf(place.y, "y", event.line)});
        }
    }
    return cells;
}

} // namespace

void writePosthocTrace(const FilePath& file, Search& search, const Progress& progress) {
    OutputFile output(file);
    output.write(posthocHeading);
    bool isFirst = true;
    const auto write = [&](const char* type, Cell cell, Value::Members more) {
        more.insert(more.begin(),
                    {{"type", type}, {"id", toText(cell)}, {"x", cell.x}, {"y", cell.y}});
        output.write(concat(std::exchange(isFirst, false) ? "" : ",\n",
                            writeCompactJson(Value::record(std::move(more)))));
    };
    const auto costs = [](double g, double h) {
        return Value::Members{
            {"g", roundedTo(g, 1e-6)}, {"h", roundedTo(h, 1e-6)}, {"f", roundedTo(g + h, 1e-6)}};
    };
    Cell start;
    while (const std::optional<SearchStep> step = search.explainStep()) {
        progress.checkCancelled();
        const auto [cell, g, h, fromGoal] = step->taken;
        if (isFirst) {
            write("source", start = cell, {});
            write("destination", search.target(), {});
        }
        write("expanding", cell, costs(g, h));
        for (const SearchStep::Offer& offer : step->offers) {
            if (offer.outcome == SearchStep::Outcome::Added ||
                offer.outcome == SearchStep::Outcome::Improved) {
                Value::Members more =
                    costs(offer.g, estimate(search.settings(), offer.cell,
                                            fromGoal ? start : search.target(), fromGoal));
                more.emplace_back("pId", toText(offer.parent));
                write(offer.outcome == SearchStep::Outcome::Added ? "generating" : "updating",
                      offer.cell, std::move(more));
            }
        }
        write("closing", cell, {});
    }
    if (search.status() == SearchStatus::Found) {
        write("end", search.target(), {});
    }
    output.write("\n]}\n");
    output.commit();
}

std::vector<Cell> readExpansions(const FilePath& file) {
    return inFile(toUtf8(file), [&] {
        std::string text = readTextFile(file);
        const std::string extension = extensionOf(file);
        const bool isYaml = extension == ".yaml" || extension == ".yml";
        const bool isTrace = isYaml || extension == ".json";
        std::vector<Cell> cells =
            isTrace ? expansionsAmong(isYaml ? eventsInYaml(text) : eventsInJson(std::move(text)))
                    : expansionsInTable(text);
        if (cells.empty()) {
            throw Error({.cause = isTrace ? "its \"events\" have none of the type \"expanding\""
                                          : "it lists no steps"});
        }
        return cells;
    });
}

} // namespace shoal
