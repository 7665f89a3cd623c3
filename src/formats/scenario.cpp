#include "formats/scenario.h"

#include "core/input_file.h"
#include "core/stopwatch.h"
#include "core/text.h"
#include "fleet/plan_check.h"
#include "formats/maps/map_file.h"
#include "scene/file_names.h"

#include <cmath>
#include <filesystem>

namespace shoal {
namespace {

namespace fs = std::filesystem;

/// Returns the file in a folder that has the first of these names, in any letter case.
std::optional<FilePath> findInFolder(const FilePath& folder, std::span<const std::string> names) {
    std::error_code error;
    for (const std::string& name : names) {
        if (FilePath exact = folder / pathFromUtf8(name); fs::is_regular_file(exact, error)) {
            return exact;
        }
        for (const auto& entry : fs::directory_iterator(folder / ".", error)) {
            if (lowerCase(toUtf8(entry.path().filename())) == lowerCase(name) &&
                entry.is_regular_file(error)) {
                return folder / entry.path().filename();
            }
        }
    }
    return std::nullopt;
}

/// Returns the folders in which Moving AI's downloads put the maps of the scenarios in `folder`:
/// "maps/SET" for "scenarios/SET", and "SET-map" for "SET-scen".
std::vector<FilePath> movingAiFoldersFor(const FilePath& folder) {
    std::error_code error;
    std::vector<FilePath> folders;
    FilePath below;
    for (FilePath above = fs::weakly_canonical(fs::absolute(folder / ".", error), error);
         above.has_relative_path(); above = above.parent_path()) {
        const std::string name = toUtf8(above.filename());
        if (name == "scenarios") {
            folders.push_back(above.parent_path() / "maps" / below);
            folders.push_back(above.parent_path() / "maps");
        } else if (const std::size_t suffix = name.find("-scen"); suffix != std::string::npos) {
            folders.push_back(above.parent_path() / pathFromUtf8(name.substr(0, suffix) + "-map"));
        }
        below = above.filename() / below;
    }
    return folders;
}

/// Searches a folder at any depth. Of several maps with one name, that in the set's folder counts.
std::optional<FilePath> findUnder(const FilePath& root, const FilePath& set,
                                  std::span<const std::string> names) {
    std::error_code error;
    std::vector<FilePath> folders{root};
    for (const auto& entry : fs::recursive_directory_iterator(
             root, fs::directory_options::skip_permission_denied, error)) {
        if (entry.is_directory(error)) {
            folders.push_back(entry.path());
        }
    }
    std::vector<FilePath> found;
    for (const FilePath& folder : folders) {
        if (const std::optional<FilePath> map = findInFolder(folder, names)) {
            if (folder.filename() == set) {
                return map;
            }
            found.push_back(*map);
        }
    }
    if (found.size() > 1) {
        std::ranges::sort(found);
        throw Error({.cause = concat("its map could be ", toUtf8(found[0]), " or ",
                                     toUtf8(found[1]), "; give one of their folders to --maps")});
    }
    return found.empty() ? std::nullopt : std::optional(found.front());
}

/// The map's name in the query is tried first, and then the scenario file's own name.
FilePath findMap(const FilePath& file, const Query& query, const FilePath& mapsFolder) {
    const std::string stem = toUtf8(file.stem());
    const std::array names{query.map.substr(query.map.find_last_of("/\\") + 1), stem,
                           stem + ".map"};
    std::optional<FilePath> map = findInFolder(file.parent_path(), names);
    if (!map && !mapsFolder.empty()) {
        map = findUnder(mapsFolder, pathFromUtf8(folderOf(toUtf8(file))).filename(), names);
    }
    for (const FilePath& folder : movingAiFoldersFor(file.parent_path())) {
        map = map ? map : findInFolder(folder, names);
    }
    if (!map) {
        throw Error(
            {.line = query.line,
             .cause = concat(
                 "its map ", inQuotes(names.front()), " is not in the same folder, ",
                 mapsFolder.empty()
                     ? "or in a folder \"maps\" beside \"scenarios\"; name its folder with --maps"
                     : "or under " + toUtf8(mapsFolder))});
    }
    return *map;
}

} // namespace

Scenario loadScenario(const FilePath& path, const FilePath& mapsFolder) {
    return inFile(toUtf8(path), [&] {
        std::vector<Query> queries = readMovingAiScenario(readTextFile(path));
        if (queries.empty()) {
            throw Error({.cause = "the file holds no query"});
        }
        const FilePath mapPath = findMap(path, queries.front(), mapsFolder);
        Grid grid = readMap(mapPath).grid;
        for (const Query& query : queries) {
            if (query.map != queries.front().map) {
                throw Error(
                    {.line = query.line,
                     .cause = concat("the query is for another map, ", inQuotes(query.map))});
            }
            if (query.mapSize != Cell{grid.width(), grid.height()}) {
                throw Error({.line = query.line,
                             .cause = concat("the query is for a map of ", query.mapSize.x, " x ",
                                             query.mapSize.y, ", but ", toUtf8(mapPath), " is ",
                                             grid.width(), " x ", grid.height())});
            }
            if (!grid.contains(query.start) || !grid.contains(query.goal)) {
                throw Error(
                    {.line = query.line, .cause = "an end of the query is outside the map"});
            }
        }
        return Scenario{mapPath, std::move(grid), std::move(queries)};
    });
}

std::vector<FleetAgent> readFleetAgents(const FilePath& path, std::optional<int> count,
                                        const Grid& grid) {
    return inFile(toUtf8(path), [&] {
        std::vector<Query> queries = readMovingAiScenario(readTextFile(path));
        if (count > std::ssize(queries)) {
            throw Error({.cause = concat("it has ", queries.size(),
                                         " queries, which is too few for ", *count, " agents")});
        }
        queries.resize(count ? std::size_t(*count) : queries.size());
        std::vector<FleetAgent> agents;
        for (const Query& query : queries) {
            if (query.mapSize != Cell{grid.width(), grid.height()}) {
                throw Error({.line = query.line,
                             .cause = concat("the query was made for a map of ", query.mapSize.x,
                                             " x ", query.mapSize.y, ", but this one is ",
                                             grid.width(), " x ", grid.height())});
            }
            agents.push_back({query.start, query.goal});
        }
        if (const std::optional<EndFault> fault = firstEndFault(grid, agents)) {
            throw Error({.line = queries[fault->agent].line, .cause = toText(*fault)});
        }
        return agents;
    });
}

QueryAnswer answerQuery(Search& search, const Query& query) {
    const Stopwatch stopwatch;
    search.start(query.start, query.goal);
    search.solve();
    const std::optional<double> length = search.length();
    const double microseconds = std::round(stopwatch.seconds() * 1e7) / 10;
    const bool isSkipped = !search.fits(query.start) || !search.fits(query.goal);
    return {length, search.expanded(), microseconds, isSkipped,
            !isSkipped && !query.matches(length)};
}

} // namespace shoal
