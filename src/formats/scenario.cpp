#include "formats/scenario.h"

#include "core/input_file.h"
#include "core/stopwatch.h"
#include "core/text.h"
#include "formats/map_file.h"

#include <cmath>
#include <filesystem>

namespace shoal {
namespace {

namespace fs = std::filesystem;

/// Finds a scenario file's map in the same folder, in any letter case. The name in the query is
/// tried first, and then the scenario file's own name.
FilePath findMap(const FilePath& file, const Query& query) {
    const std::string named = query.map.substr(query.map.find_last_of("/\\") + 1);
    for (const std::string& wanted : {named, toUtf8(file.stem()), toUtf8(file.stem()) + ".map"}) {
        std::error_code error;
        if (FilePath exact = file.parent_path() / pathFromUtf8(wanted);
            fs::is_regular_file(exact, error)) {
            return exact;
        }
        for (const auto& entry :
             fs::directory_iterator(fs::absolute(file, error).parent_path(), error)) {
            if (lowerCase(toUtf8(entry.path().filename())) == lowerCase(wanted)) {
                return file.parent_path() / entry.path().filename();
            }
        }
    }
    throw Error({.line = query.line,
                 .cause = concat("its map ", inQuotes(named), " is not in the same folder")});
}

} // namespace

Scenario loadScenario(const FilePath& path) {
    return inFile(toUtf8(path), [&] {
        std::vector<Query> queries = readMovingAiScenario(readTextFile(path));
        if (queries.empty()) {
            throw Error({.cause = "the file holds no query"});
        }
        const FilePath mapPath = findMap(path, queries.front());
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

QueryAnswer answerQuery(Search& search, const Query& query) {
    const Stopwatch stopwatch;
    search.start(query.start, query.goal);
    search.solve();
    const std::optional<double> length = search.length();
    return {length, search.expanded(), std::round(stopwatch.seconds() * 1e7) / 10,
            search.fits(query.start) && search.fits(query.goal) && !query.matches(length)};
}

} // namespace shoal
