#include "cli/console.h"
#include "core/text.h"
#include "objects/builtin_types.h"
#include "objects/maze/maze_settings.h"
#include "scene/assignment.h"
#include "scene/json.h"
#include "scene/property_check.h"
#include "search/search.h"

#include <cmath>

namespace shoal::cli {
namespace {

/// The largest map that is drawn in the terminal.
constexpr Cell largestDrawing{120, 60};

/// The maze's settings, with the search flags in place of its own keys.
MazeSettings settingsOf(const Scene& scene, const PathOptions& options) {
    Value keys = requireMaze(scene, options.source).keys;
    for (const auto& [key, text] : options.search) {
        const Property& property = *findProperty(mazeTable().properties(), key);
        const Value value = typedValue(text, &property);
        PropertyCheck check(scene, "");
        check.value(value, property, key);
        if (hasErrors(check.problems())) {
            throw Error({.place = "--" + key, .cause = check.problems().front().cause});
        }
        keys = keys.with(key, value);
    }
    return mazeTable().read(keys);
}

Cell parseCell(const std::string& flag, std::string_view text) {
    const std::size_t comma = std::min(text.find(','), text.size());
    const auto x = parseWholeNumber(trimmed(text.substr(0, comma)));
    const auto y = parseWholeNumber(trimmed(text.substr(std::min(comma + 1, text.size()))));
    if (!x || !y) {
        throw Error({.place = flag, .cause = concat("must be X,Y, found ", inQuotes(text))});
    }
    return toCell(Value::list({*x, *y}));
}

std::string asJson(const Search& search) {
    Value::Items cells;
    for (const Cell cell : search.path()) {
        cells.push_back(toValue(cell));
    }
    const std::optional<double> length = search.length();
    return writeCompactJson(Value::record({{"found", length.has_value()},
                                           {"length", length ? Value(*length) : Value()},
                                           {"expanded", search.expanded()},
                                           {"path", Value::list(std::move(cells))}})) +
           '\n';
}

std::string drawing(const MazeSettings& maze, const Search& search, const Endpoints& ends) {
    std::vector<std::string> rows;
    for (const Value& row : maze.rows.items()) {
        rows.push_back(row.text());
        std::ranges::replace(rows.back(), '@', '#');
        std::ranges::replace(rows.back(), '.', ' ');
    }
    for (const Cell cell : search.path()) {
        rows[cell.y][cell.x] = '.';
    }
    rows[ends.start.y][ends.start.x] = 'S';
    rows[ends.goal.y][ends.goal.x] = 'G';
    const std::string edge = concat("+", std::string(maze.width(), '-'), "+\n");
    std::string text = edge;
    for (const std::string& row : rows) {
        text += concat("|", row, "|\n");
    }
    return text + edge;
}

std::string asText(const MazeSettings& maze, const Search& search, const Endpoints& ends) {
    const bool fits = maze.width() <= largestDrawing.x && maze.height() <= largestDrawing.y;
    const std::optional<double> length = search.length();
    return concat(fits ? drawing(maze, search, ends) : "", length ? "Path" : "No path", " from ",
                  ends.start, " to ", ends.goal, ": ",
                  length ? concat("length ", std::round(*length * 1e4) / 1e4, ", ") : "",
                  search.expanded(), " cells expanded\n");
}

} // namespace

Exit path(const PathOptions& options) {
    const bool needsOwnEnds =
        options.queriesPath.empty() && (options.from.empty() || options.to.empty());
    const Scene scene = load(options.source, needsOwnEnds);
    const MazeSettings maze = settingsOf(scene, options);
    const Grid grid = gridOf(maze.rows);
    if (std::string warning = overestimateWarning(maze); !warning.empty()) {
        report({.severity = Severity::Warning, .cause = std::move(warning)});
    }
    if (!options.queriesPath.empty()) {
        return answerQueries(grid, maze, options.queriesPath);
    }

    Endpoints ends = maze.endpoints();
    ends.start = options.from.empty() ? ends.start : parseCell("--from", options.from);
    ends.goal = options.to.empty() ? ends.goal : parseCell("--to", options.to);
    for (const auto& [name, cell] :
         {std::pair("start", ends.start), std::pair("goal", ends.goal)}) {
        if (const std::string reason = whyBlocked(grid, cell); !reason.empty()) {
            throw Error({.file = options.source.path,
                         .cause = concat("the ", name, ", ", cell, ", ", reason)});
        }
    }
    Search search(grid, maze);
    search.start(ends.start, ends.goal);
    constexpr std::int64_t expansionsBetweenUpdates = 1 << 18;
    ProgressLine progress("cell", std::ssize(grid.cells()));
    while (search.advance(expansionsBetweenUpdates) == SearchStatus::Searching) {
        progress.show(search.expanded());
    }
    progress.clear();
    print(options.json ? asJson(search) : asText(maze, search, ends));
    return search.length() ? Exit::Done : Exit::No;
}

} // namespace shoal::cli
