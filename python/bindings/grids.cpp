#include "bindings/bindings.h"
#include "core/text.h"
#include "objects/builtin_types.h"
#include "objects/fleet/fleet_settings.h"
#include "objects/maze/formula_heuristic.h"
#include "objects/maze/maze_settings.h"
#include "scene/json.h"
#include "scene/property_check.h"
#include "search/clearance.h"
#include "search/flow_field.h"
#include "search/search.h"

#include <pybind11/stl.h>

namespace shoal::python {
namespace {

Grid gridFrom(const py::buffer& terrain) {
    const std::vector<py::ssize_t> shape = terrain.request().shape;
    const auto side = [&](std::size_t axis) {
        return int(std::min<py::ssize_t>(shape.at(axis), std::numeric_limits<int>::max()));
    };
    Grid grid(side(1), side(0));
    const std::vector<Terrain> cells = vectorOf<Terrain>(terrain);
    for (std::size_t index = 0; index < grid.cells().size(); ++index) {
        grid[grid.cellAt(index)] = std::min(cells[index], dearestTerrain);
    }
    return grid;
}

/// Reads four numbers for each start and goal.
std::vector<FleetAgent> endsFrom(const py::buffer& buffer) {
    const std::vector<int> numbers = vectorOf<int>(buffer);
    std::vector<FleetAgent> ends;
    for (std::size_t i = 0; i + 3 < numbers.size(); i += 4) {
        ends.push_back({{numbers[i], numbers[i + 1]}, {numbers[i + 2], numbers[i + 3]}});
    }
    return ends;
}

/// Reads keyword arguments as the keys of a type, with that type's messages for mistakes.
template <class Settings>
Settings settingsFrom(const std::string& json, const PropertyTable<Settings>& table) {
    Problems problems;
    const Value keys = readJson(json, problems);
    const Scene scene;
    PropertyCheck check(scene, "the options", &builtinTypes().schema());
    check.record(keys, table.properties());
    throwAsMistakesOfCall(check.problems());
    return table.read(keys);
}

SearchSettings searchSettingsFrom(const std::string& json) {
    return withFormulaBound(settingsFrom(json, mazeTable()).searches().front(), Scene(),
                            builtinTypes());
}

void requireFit(const Grid& grid, bool fits, const std::string& end, Cell cell) {
    if (!fits) {
        throw Error({.cause = concat(
                         end, ", ", cell, ", ",
                         grid.isOpen(cell) ? "has no room for an agent of that size"
                                           : whyBlocked(grid, cell),
                         grid.contains(cell) ? "" : "; a cell is (x, y), with the column first")});
    }
}

struct FoundPath {
    std::optional<double> length;
    std::vector<Cell> cells;
    std::int64_t expanded = 0;
};

/// Returns a length, cells and a count of expansions for each query, and the settings' warnings.
py::tuple findPaths(const py::buffer& terrain, const py::buffer& ends, const std::string& options) {
    const Grid grid = gridFrom(terrain);
    const std::vector<FleetAgent> queries = endsFrom(ends);
    const SearchSettings settings = searchSettingsFrom(options);
    const auto found = interruptibly<std::vector<FoundPath>>([&](const Progress& progress) {
        Search search(grid, settings);
        std::vector<FoundPath> paths;
        for (const auto& [start, goal] : queries) {
            const std::string which = queries.size() > 1 ? concat(" of query ", paths.size()) : "";
            requireFit(grid, search.fits(start), "the start" + which, start);
            requireFit(grid, search.fits(goal) || (settings.nearest && grid.contains(goal)),
                       "the goal" + which, goal);
            search.start(start, goal);
            do {
                progress.checkCancelled();
            } while (search.advance(expansionsPerSlice) == SearchStatus::Searching);
            paths.push_back({search.length(), search.path(), search.expanded()});
        }
        return paths;
    });
    py::list paths;
    for (const FoundPath& path : found) {
        paths.append(py::make_tuple(path.length, bytesOf(path.cells), path.expanded));
    }
    return py::make_tuple(paths, searchWarnings(settings, grid.isWeighted()));
}

/// Returns each cell's distance, and each cell's first step.
py::tuple findFlowField(const py::buffer& terrain, int x, int y, const std::string& options) {
    const Grid grid = gridFrom(terrain);
    const SearchSettings settings = searchSettingsFrom(options);
    const Grid ground = groundFor(grid, settings.agentSize);
    requireFit(grid, ground.isOpen({x, y}), "the goal", {x, y});
    const auto field = interruptibly<FlowField>(
        [&](const Progress& progress) { return FlowField(ground, {x, y}, settings, progress); });
    std::vector<double> distances;
    std::vector<Cell> steps;
    for (std::size_t index = 0; index < grid.cells().size(); ++index) {
        distances.push_back(
            field.distanceAt(grid.cellAt(index)).value_or(std::numeric_limits<double>::infinity()));
        steps.push_back(field.stepAt(grid.cellAt(index)));
    }
    return py::make_tuple(bytesOf(distances), bytesOf(steps));
}

/// Returns why there is no plan, the lower bound, and the paths.
py::tuple findPlan(const py::buffer& terrain, const py::buffer& ends, const std::string& options,
                   std::optional<double> seconds) {
    const Grid grid = gridFrom(terrain);
    const std::vector<FleetAgent> agents = endsFrom(ends);
    const FleetKeys keys = settingsFrom(options, fleetTable());
    FleetSettings settings = keys.settingsFor(keys.solver);
    settings.seconds = seconds;
    const auto plan = interruptibly<FleetPlan>(
        [&](const Progress& progress) { return planFleet(grid, agents, settings, progress); });
    py::list paths;
    for (const FleetPath& path : plan.paths) {
        paths.append(bytesOf(path));
    }
    return py::make_tuple(plan.reason, plan.lowerBound, paths);
}

} // namespace

void bindGrids(py::module_& module) {
    module.def("find_paths", &findPaths);
    module.def("flow_field", &findFlowField);
    module.def("plan_fleet", &findPlan);
}

} // namespace shoal::python
