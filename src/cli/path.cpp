#include "cli/console.h"
#include "core/text.h"
#include "formats/output_file.h"
#include "formats/search_tables.h"
#include "formats/search_traces.h"
#include "objects/builtin_types.h"
#include "objects/maze/formula_heuristic.h"
#include "objects/maze/maze_settings.h"
#include "scene/json.h"
#include "search/overestimates.h"
#include "search/search.h"

#include <cmath>

namespace shoal::cli {
namespace {

/// The largest map that is drawn in the terminal, in cells.
constexpr Cell largestDrawing{120, 60};

Cell parseCell(const std::string& flag, std::string_view text) {
    const std::size_t comma = std::min(text.find(','), text.size());
    const auto x = parseWholeNumber(trimmed(text.substr(0, comma)));
    const auto y = parseWholeNumber(trimmed(text.substr(std::min(comma + 1, text.size()))));
    if (!x || !y) {
        throw Error({.place = flag, .cause = concat("must be X,Y, found ", inQuotes(text))});
    }
    return toCell(Value::list({*x, *y}));
}

void requireEndsFit(const Search& search, const Grid& grid, const Endpoints& ends,
                    const std::string& file) {
    for (const bool isGoal : {false, true}) {
        const Cell cell = isGoal ? ends.goal : ends.start;
        if (!search.fits(cell) && !(isGoal && search.settings().nearest && grid.contains(cell))) {
            throw Error(
                {.file = file,
                 .cause = concat(isGoal ? "the goal, " : "the start, ", cell, ", ",
                                 grid.isOpen(cell) ? concat("has no room for an agent of size ",
                                                            search.settings().agentSize)
                                                   : whyBlocked(grid, cell))});
        }
    }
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

/// Implements --verify-steps, for a search that follows the list and has been started.
Exit verifySteps(Search& search, const PathOptions& options) {
    search.solve();
    const std::optional<StepMistake> mistake = search.mistake();
    const std::size_t listed = search.settings().listed.cells->size();
    if (options.json) {
        print(writeCompactJson(
                  Value::record({{"right", !mistake},
                                 {"steps", listed},
                                 {"wrong_step", mistake ? Value(mistake->step) : Value()},
                                 {"reason", mistake ? Value(mistake->reason) : Value()}})) +
              '\n');
    } else {
        print(mistake ? concat(options.verifiedPath, ": step ", mistake->step, " is wrong for ",
                               search.settings().algorithm, ": ", mistake->reason, "\n")
                      : concat(options.verifiedPath, ": all ", listed, " steps are right for ",
                               search.settings().algorithm, "\n"));
    }
    return mistake ? Exit::No : Exit::Done;
}

} // namespace

Exit path(const PathOptions& options) {
    const bool needsOwnEnds =
        options.queriesPath.empty() && (options.from.empty() || options.to.empty());
    const Scene scene = load(options.source, needsOwnEnds);
    const MazeSettings maze = mazeTable().read(
        withSearchFlags(requireMaze(scene, options.source).keys, options.search, scene));
    SearchSettings settings = withFormulaBound(maze.searches().front(), scene, builtinTypes());
    const Grid grid = gridOf(maze.rows);
    reportSearchWarnings(settings, grid);
    if (!options.queriesPath.empty()) {
        return answerQueries(grid, settings, options.queriesPath);
    }

    Endpoints ends = maze.endpoints();
    ends.start = options.from.empty() ? ends.start : parseCell("--from", options.from);
    ends.goal = options.to.empty() ? ends.goal : parseCell("--to", options.to);
    if (!options.verifiedPath.empty()) {
        settings.listed.cells =
            std::make_shared<const std::vector<Cell>>(readExpansions(options.verifiedPath));
    }
    Search search(grid, settings);
    requireEndsFit(search, grid, ends, options.source.path);
    if (settings.listed.cells) {
        search.start(ends.start, ends.goal);
        return verifySteps(search, options);
    }
    for (const auto& [file, write] :
         {std::pair(options.cellsPath, &writePathTable),
          std::pair(options.stepsPath, extensionOf(options.stepsPath) == ".json"
                                           ? &writePosthocTrace
                                           : &writeStepTable)}) {
        if (!file.empty()) {
            requireDistinct(file, options.source, scene);
            search.start(ends.start, ends.goal);
            write(file, search, {});
        }
    }
    search.start(ends.start, ends.goal);
    if (search.target() != ends.goal) {
        report({.severity = Severity::Warning,
                .cause = concat("the goal, ", ends.goal, ", is shut off, so the path ends at ",
                                search.target())});
    }
    if (effectiveHeuristic(settings) == Heuristic::Custom &&
        settings.algorithm != Algorithm::Greedy) {
        if (std::string warning = Overestimates(grid, search.target(), settings).warning();
            !warning.empty()) {
            report({.severity = Severity::Warning, .cause = std::move(warning)});
        }
    }
    ProgressLine progress("cell", std::ssize(grid.cells()));
    while (search.advance(expansionsPerSlice) == SearchStatus::Searching) {
        progress.show(search.expanded());
    }
    progress.clear();
    if (options.cellsPath != standardOutput && options.stepsPath != standardOutput) {
        print(options.json ? asJson(search) : asText(maze, search, {ends.start, search.target()}));
    }
    return search.length() ? Exit::Done : Exit::No;
}

} // namespace shoal::cli
